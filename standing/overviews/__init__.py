"""The GM's printed sheet, and the tiers on the relationship map."""
