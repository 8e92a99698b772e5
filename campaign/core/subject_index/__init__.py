"""Keeps the `Subject` table in step with the rows behind it, and finds those rows."""
