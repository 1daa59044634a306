"""Checks that a real server keeps its promises when things go wrong."""
