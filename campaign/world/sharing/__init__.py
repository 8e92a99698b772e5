"""A player tells other characters something that their own character knows."""
