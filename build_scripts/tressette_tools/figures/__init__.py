"""What fits a constant, checks new weights or gives a headline figure in the docs."""
