"""What the whole party knows: the audience of the table screen and of shared messages."""
