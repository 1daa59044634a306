"""Whether the server slows down as its world grows. Run `python -m benchmarks.scale`."""
