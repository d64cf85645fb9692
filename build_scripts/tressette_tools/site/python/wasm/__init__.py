"""Cuts from the interpreter what a card game never runs."""
