"""The Table: the GM's home, made of panels that features add."""
