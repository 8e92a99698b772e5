"""The Codex's sheets and attacks, and the Base System."""
