"""Sentimental Weapons, Armor and Accessories."""
