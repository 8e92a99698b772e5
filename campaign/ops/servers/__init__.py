"""The data folder, and the PostgreSQL and Valkey that run in it."""
