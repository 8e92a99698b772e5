"""What would it take? The way up from any record, and how near it is to ruin."""
