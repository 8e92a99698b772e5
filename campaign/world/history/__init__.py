"""The journal's page and calls, with Undo and Redo."""
