"""The files in `help/`."""
