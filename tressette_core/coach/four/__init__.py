"""The coach of the games of four: estimates throughout, explained by maxims."""
