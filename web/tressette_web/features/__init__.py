"""What the player can ask for, a file or folder each. Each registers its own actions."""
