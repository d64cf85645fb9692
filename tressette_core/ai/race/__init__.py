"""Playing to be first: calling out, and the cappotto."""
