"""Human peculiarities, which come with each new host, or from the GM."""
