"""XP earned as months pass, by idle and retired characters and by Individuals."""
