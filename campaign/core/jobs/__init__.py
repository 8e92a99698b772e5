"""Work done in the background, and the signs that it is being done."""
