"""Joining and leaving an Affiliation, and the acts toward secret members that are held."""
