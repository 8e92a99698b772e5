"""The player's wiki: a page for each subject that their characters know, and what is new on it."""
