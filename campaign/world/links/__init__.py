"""Which subject each `[[link]]` leads to. A rename rewrites no text, and moves no link."""
