"""Asking about a real hand: entering it, and what the coach says of it."""
