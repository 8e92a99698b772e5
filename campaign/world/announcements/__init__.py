"""What the whole party, or the GMs, are told as it happens. Webhooks send it on."""
