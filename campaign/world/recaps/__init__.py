"""After a game session: what happened in it, and a first draft of its recap."""
