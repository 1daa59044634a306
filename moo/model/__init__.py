"""The world in memory: its records, its ledger and the unit of work."""
