"""The form at the top of the Table, on which the GM records what the characters did."""
