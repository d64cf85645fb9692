"""Sets, and a live table's lobby."""
