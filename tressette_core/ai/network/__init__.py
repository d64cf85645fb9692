"""What the Masters of every game share: their networks, and how they are asked."""
