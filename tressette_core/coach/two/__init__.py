"""The coach of the game for two: estimates while there is a stock, and proofs after it."""
