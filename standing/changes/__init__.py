"""Writing Standing: the ledger that every change goes through, overrides, and merges."""
