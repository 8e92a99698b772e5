"""The pages that every `RuleSet` gets."""
