"""Real servers under load on loopback. `make bench` runs them; see docs/performance.md."""
