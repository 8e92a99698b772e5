"""Weapons, the charts by Weapon Rank, and the Abilities that make one proficient."""
