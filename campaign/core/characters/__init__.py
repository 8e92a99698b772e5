"""The characters whom people play, and the GM's own."""
