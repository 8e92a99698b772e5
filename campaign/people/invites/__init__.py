"""Links that each seat one person at a campaign's table."""
