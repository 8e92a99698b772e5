"""Taking a campaign out, bringing one in, and deleting one."""
