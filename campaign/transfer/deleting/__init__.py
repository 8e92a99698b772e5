"""Deleting a campaign, which can be taken back for a while."""
