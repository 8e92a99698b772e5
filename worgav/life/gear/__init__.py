"""Gear, augmentations and their legality."""
