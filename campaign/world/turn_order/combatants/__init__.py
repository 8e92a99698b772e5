"""The actions on one combatant."""
