"""Handles slow clients in an event loop, so that they never hold one of Django's few threads."""
