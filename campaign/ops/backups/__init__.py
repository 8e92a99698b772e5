"""Backups of the whole database: every account and campaign on the server."""
