"""The Codex's Standing: its tiers, and all that moves them."""
