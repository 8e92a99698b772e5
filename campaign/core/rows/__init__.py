"""What every row of a campaign has in common: its key, its order and its snapshots."""
