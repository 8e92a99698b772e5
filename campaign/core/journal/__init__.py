"""Actions, which make every write; the journal that records them; and undo."""
