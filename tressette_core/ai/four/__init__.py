"""The computer's players for the games of four."""
