"""The XP that come with the months: to the idle, the retired and Individuals."""
