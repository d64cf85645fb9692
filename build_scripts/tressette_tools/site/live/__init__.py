"""Relays for live tables: naming one, and running one on loopback."""
