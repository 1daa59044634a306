"""Connections, login, and the batch of jobs that commits before it sends."""
