"""Basic ATTKs, and the damage that they leave."""
