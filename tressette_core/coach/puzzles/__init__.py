"""Endings with every card face up: solving them, and making puzzles of them."""
