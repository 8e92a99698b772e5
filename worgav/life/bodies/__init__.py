"""What people and things weigh, what harm they bear, and how it heals or kills."""
