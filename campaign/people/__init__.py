"""Signing in, and who sits at a campaign's table."""
