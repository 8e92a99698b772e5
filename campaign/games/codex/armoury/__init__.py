"""Weapons, the charts of Weapon Ranks, and the Abilities that give proficiency."""
