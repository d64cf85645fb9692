"""The jobs of one open page, each apart from the others."""
