"""Tavern MOO.

The names in the `__all__` of `moo.rules`, `moo.gamekit` and `moo.testing` are public, for writing
games. Everything else is internal, and may change in any release.
"""
