"""The history: its summaries and totals, and merging two devices' copies."""
