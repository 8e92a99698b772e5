"""A Champion's credits, and the ledger of every payment."""
