"""Merging two people, places or pages that were entered twice by mistake."""
