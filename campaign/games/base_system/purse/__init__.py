"""Each character's coins and bars."""
