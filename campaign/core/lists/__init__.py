"""Plain editing of lists, written once. A new list is a model and a Listing."""
