"""The map of Friends and Rivals, and the GM's printed sheet."""
