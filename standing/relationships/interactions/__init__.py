"""What can be asked of an Individual or an Affiliation, and what it requires."""
