"""A campaign's members: their names and roles, removing them, and leaving."""
