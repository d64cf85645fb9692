"""What each card is worth, and the verdict on the one played."""
