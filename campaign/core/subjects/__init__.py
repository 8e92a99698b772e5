"""What everything with a page shares: its texts, its tags, and one table to refer to."""
