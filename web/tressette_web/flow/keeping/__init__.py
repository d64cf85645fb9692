"""Reading and writing what the player keeps."""
