"""Showing a picture, page or map on phones and on the table screen."""
