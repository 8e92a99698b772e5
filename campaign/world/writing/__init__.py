"""Writing long texts: the editor, its drafts, and the history of each text."""
