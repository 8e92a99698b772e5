"""What all API endpoints share: tokens, parsing, paging, errors and the schema."""
