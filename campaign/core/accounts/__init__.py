"""The models for accounts and their API tokens."""
