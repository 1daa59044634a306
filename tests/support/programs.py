"""Outside programs that some tests drive."""

import os
import shutil

import pytest


def require(program):
    """The program's path. Without it the test skips, except in CI, where it fails."""
    path = shutil.which(program)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{program} is not installed")
    return path
