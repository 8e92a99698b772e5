"""Campaigns, their settings, and the seats at their tables."""
