"""A deal as one seat sees it: the odds of the hidden cards, and practice in reading them."""
