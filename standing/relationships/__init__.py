"""Membership of Affiliations, neglected Standings, and past meetings."""
