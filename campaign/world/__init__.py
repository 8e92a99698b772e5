"""What a campaign of any game holds: its cast, places, calendar and story."""
