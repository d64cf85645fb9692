"""What the player keeps: its formats, its store, and backups of it."""
