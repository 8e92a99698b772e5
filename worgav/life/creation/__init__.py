"""The walk through the eleven steps of creation, and NPCs made in one."""
