"""Goodwill fading, when the GM says so."""
