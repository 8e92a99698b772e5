"""Joining and leaving an Affiliation, and the acts that a secret membership holds back."""
