"""Deleting a campaign. It can be recovered for 30 days."""
