"""Which release this is."""


def release() -> str:
    # Imported here because it is slow, and most commands never ask.
    from importlib.metadata import PackageNotFoundError, version

    try:
        return f"Tavern MOO {version('tavern-moo')}"
    except PackageNotFoundError:
        return "Tavern MOO (not installed, so of no known version)"
