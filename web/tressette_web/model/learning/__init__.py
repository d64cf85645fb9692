"""What the teacher knows and shows."""
