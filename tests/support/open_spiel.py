"""OpenSpiel, which referees the card games."""

import os
from importlib import import_module

import pytest


def require_open_spiel():
    """The `pyspiel` module. Without it the test skips, except in CI, where it fails."""
    try:
        return import_module("pyspiel")
    except ImportError:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        return stop("OpenSpiel is not installed")
