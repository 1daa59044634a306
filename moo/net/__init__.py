"""The server's edge, in Twisted."""
