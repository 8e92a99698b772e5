"""Running a server: the `tablekeep` command, the web server's front, and backups."""
