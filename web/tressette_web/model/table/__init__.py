"""A game at its table: who plays, what happens, and what is on show."""
