"""The cast, the Standing grid and the journal, as spreadsheets."""
