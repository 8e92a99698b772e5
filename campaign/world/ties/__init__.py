"""Labelled ties, Friends, Rivals and memberships: who knows each, and the relationship map."""
