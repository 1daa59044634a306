"""The help, as web pages."""
