"""Each Individual's gift list. Only a gift that is on it awards points."""
