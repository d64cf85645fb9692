"""The state and its Scene in, markup out. Nothing here decides or changes anything."""
