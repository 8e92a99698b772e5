"""Who is here, and who is away."""
