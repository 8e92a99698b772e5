"""Listing, starting and setting up campaigns."""
