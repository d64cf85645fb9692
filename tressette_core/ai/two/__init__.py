"""The computer's players for the game for two."""
