"""Connections, login, and the turn that commits before it sends."""
