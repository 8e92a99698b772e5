"""One search over every name and text: the GM's over all of them, a player's over what they know."""
