"""A tournament: its results, and the draw that follows from them."""
