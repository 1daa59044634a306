"""Making rooms, exits and things from inside."""
