"""Secret deeds: the roll for witnesses, and the consequences that the GM chooses."""
