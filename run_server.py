"""Start Tavern MOO from a checkout. Installed, the same command is `tavern-moo`."""

from moo.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
