"""Writing programs from inside, and what sets them off."""
