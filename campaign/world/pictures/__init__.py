"""Portraits, galleries and handouts, and the faces that stand beside names."""
