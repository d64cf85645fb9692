"""Putting markup into the page, and moving its cards."""
