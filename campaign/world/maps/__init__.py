"""Maps, which are pictures with `map` set, and the pins on them."""
