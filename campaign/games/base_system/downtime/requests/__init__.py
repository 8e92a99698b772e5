"""Players' requests for time off."""
