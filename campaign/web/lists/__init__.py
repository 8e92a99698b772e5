"""The pages that every `Listing` gets."""
