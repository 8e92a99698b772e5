"""Signing in, and the members of each campaign."""
