"""A whole campaign as one file, and a new campaign from such a file."""
