"""What a character or an Individual fights with: Class, scores, Abilities and Weapons."""
