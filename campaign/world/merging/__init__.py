"""Merging two Individuals, or two Affiliations, that were entered twice by mistake."""
