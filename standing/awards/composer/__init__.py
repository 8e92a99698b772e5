"""The Table's one form, on which the GM records what the characters did."""
