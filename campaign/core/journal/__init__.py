"""The one path for every write, the record that it leaves, and undo."""
