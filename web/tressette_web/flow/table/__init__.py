"""Playing at a table, and moving between tables."""
