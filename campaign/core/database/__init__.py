"""Django's PostgreSQL backend, changed to fail fast in an outage and recover fast after it."""
