"""Reading and writing spreadsheet files, whatever they are about."""
