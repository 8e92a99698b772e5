"""The Base System's procedures for the GM. Each folder is a feature."""
