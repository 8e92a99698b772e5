"""Renown and Infamy ratings."""
