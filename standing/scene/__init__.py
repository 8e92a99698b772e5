"""What those in the scene will do about the party."""
