"""Running a tournament: its entries, its tables, its pot and what its players are told."""
