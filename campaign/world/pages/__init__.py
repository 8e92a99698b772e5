"""Free pages: lore, items, handouts, and whatever else the GM wants a page for."""
