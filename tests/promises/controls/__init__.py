"""Finds every form and button, and a way to use each."""
