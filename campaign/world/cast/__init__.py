"""The player characters, and the Individuals and Affiliations around them."""
