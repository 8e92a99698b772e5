"""The Codex game, apart from Standing and witnesses."""
