"""Other people: a live table's lobby, and the standings of a set."""
