"""Campaigns and their seats. A seat is one person's membership of one campaign."""
