"""What a live table needs of the browser."""
