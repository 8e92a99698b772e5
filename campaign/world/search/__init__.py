"""One search over every name and text. A player's covers only what they know."""
