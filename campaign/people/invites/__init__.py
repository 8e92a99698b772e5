"""Invite links. Each lets one person join a campaign."""
