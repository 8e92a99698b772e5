"""The table screen: a page for a shared TV or a stream, opened by a link."""
