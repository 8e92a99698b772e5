"""Notes that the GM jots down in play."""
