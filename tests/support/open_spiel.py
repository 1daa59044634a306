"""OpenSpiel, which referees the card games."""

import os
from importlib import import_module
from importlib.util import find_spec

import pytest


def require_open_spiel():
    """The `pyspiel` module. Without it the test skips, except in CI, where it fails."""
    if find_spec("pyspiel") is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("OpenSpiel is not installed")
    return import_module("pyspiel")
