"""The catalogues, a folder a language, and putting events into words."""
