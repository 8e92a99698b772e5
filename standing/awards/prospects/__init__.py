"""What would it take? How a character could reach a higher tier, or fall to Hated."""
