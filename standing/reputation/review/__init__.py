"""The act-end review of Reputation: a sheet that a worker prepares and the GM decides."""
