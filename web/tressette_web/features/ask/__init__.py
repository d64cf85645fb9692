"""Asking the coach about a real hand."""
