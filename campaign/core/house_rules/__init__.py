"""The numbers that a GM may change for a campaign."""
