"""An account's API tokens, and the account page that shows them."""
