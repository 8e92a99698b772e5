"""Membership of Affiliations, Neglect, and the services that the cast offer."""
