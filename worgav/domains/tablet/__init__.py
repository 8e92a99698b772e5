"""The Codex tablet: where a Champion jacks in, the foci that they hold, and node resonance."""
