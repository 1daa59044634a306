"""Tavern MOO. The names in `moo.rules.__all__` are public, for writing games.

Everything else is internal, and may change in any release.
"""
