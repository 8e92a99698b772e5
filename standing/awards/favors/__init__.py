"""Each entry's own favors, and its Lesser and Greater Wrongdoings."""
