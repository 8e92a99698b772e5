"""The GM's poisons, and the poisonings that run as time passes."""
