"""The files in `world/`."""
