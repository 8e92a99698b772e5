"""Notes that players write. They are outside the journal, so no GM reads a private one."""
