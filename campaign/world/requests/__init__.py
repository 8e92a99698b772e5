"""What players ask the GM for between games."""
