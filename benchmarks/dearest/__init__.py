"""The dearest line that a player can type. Run `python -m benchmarks.dearest`."""
