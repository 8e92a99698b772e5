"""The GM's screens for revealing things, and for seeing who knows them."""
