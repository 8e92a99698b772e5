"""Where things happen, and the Cultures that are at home there."""
