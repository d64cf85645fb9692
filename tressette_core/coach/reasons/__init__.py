"""Why a card is good or bad, as far as it can be proven."""
