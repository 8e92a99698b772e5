"""Making one entry of two that were made for the same person."""
