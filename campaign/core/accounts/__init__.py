"""Accounts and their API tokens, as rows."""
