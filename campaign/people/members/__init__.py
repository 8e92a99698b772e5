"""Who sits at a campaign's table: their names and roles, removal and leaving."""
