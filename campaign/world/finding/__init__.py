"""The one box that finds any subject, screen or action."""
