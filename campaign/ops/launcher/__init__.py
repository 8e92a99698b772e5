"""The `tablekeep` command: the data folder, the embedded servers and their supervision."""
