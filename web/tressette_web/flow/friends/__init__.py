"""Sets and live tables."""
