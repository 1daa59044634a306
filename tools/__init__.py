"""The scripts that make the strategy tables which ship with the games."""
