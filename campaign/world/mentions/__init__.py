"""Where a subject is mentioned, with a link or without, and the links that lead nowhere."""
