"""What can be asked for at a table."""
