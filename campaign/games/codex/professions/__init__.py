"""Professions, those who pursue or practise them, and whom to introduce."""
