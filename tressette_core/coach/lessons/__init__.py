"""The lessons, and the deals that they are played on."""
