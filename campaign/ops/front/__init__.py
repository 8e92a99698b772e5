"""Waits for slow clients in an event loop, so that Django's few threads only ever do work."""
