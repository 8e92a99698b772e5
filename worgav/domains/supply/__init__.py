"""Supply Hubs and their stock, and the allocations and directives of Operating Base Command."""
