"""Where the hidden cards are, as one seat can tell."""
