"""The browser, through PyScript: drawing, motion, input and storage."""
