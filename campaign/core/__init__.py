"""What everything else stands on: accounts, campaigns, rows, the journal and jobs."""
