"""Human peculiarities, which come with a new host, a fumble, or the GM's word."""
