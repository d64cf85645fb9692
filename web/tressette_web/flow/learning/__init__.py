"""Practice deals, and reviews in the background."""
