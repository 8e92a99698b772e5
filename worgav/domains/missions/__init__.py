"""Missions, the Deep Space checklist and sealed orders."""
