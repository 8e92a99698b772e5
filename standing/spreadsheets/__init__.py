"""Importing the cast and their Standing, and downloading them."""
