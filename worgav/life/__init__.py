"""A Champion's life: creation, hosts and their bodies, credits, gear and growth."""
