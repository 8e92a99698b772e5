"""The journal's page and endpoints, with Undo and Redo."""
