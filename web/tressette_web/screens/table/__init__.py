"""The table, its bars and its score sheet."""
