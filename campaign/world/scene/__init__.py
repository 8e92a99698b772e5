"""Where play is now, and who is there."""
