"""Reading a TOML file into records."""
