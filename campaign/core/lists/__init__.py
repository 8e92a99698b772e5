"""Adding, editing and archiving rows. A new list needs only a model and a `Listing`."""
