"""Background jobs, and the heartbeat that shows whether the workers are running."""
