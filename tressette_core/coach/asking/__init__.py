"""A real hand that a player asks about: what they have told of it, and what can come next."""
