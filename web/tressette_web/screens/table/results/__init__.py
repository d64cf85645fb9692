"""What a deal or a match ends in: the score sheet, and all that it shows."""
