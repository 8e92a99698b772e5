"""Spending XP on levels, and learning new skills at school."""
