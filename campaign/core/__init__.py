"""The base for all other code: accounts, campaigns, rows, the journal and jobs."""
