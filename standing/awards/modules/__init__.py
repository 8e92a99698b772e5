"""Modules: prepared adventures, whose events each change Standing by set amounts."""
