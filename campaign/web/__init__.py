"""What all pages share: access checks, forms, template tags, and the links and panels."""
