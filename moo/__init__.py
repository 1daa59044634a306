"""Tavern MOO. Everything in this package is internal, and may change in any release."""
