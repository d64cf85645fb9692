"""Lessons, puzzles, reviews and the daily deal."""
