"""What notes, containers and locked doors let anyone do."""
