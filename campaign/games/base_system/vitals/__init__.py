"""Stamina and Critical Points, and the falls and blows that take them."""
