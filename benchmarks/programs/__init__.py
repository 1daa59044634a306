"""What programs cost, sound and runaway. Run `python -m benchmarks.programs`."""
