"""The page that every subject shares, and the card that a link to it shows."""
