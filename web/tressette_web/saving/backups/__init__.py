"""A backup as text, and what a restore sets it beside."""
