"""Every command, gathered from the modules of this package."""

from importlib import import_module
from pkgutil import walk_packages

import moo.commands
from moo.commands.core.command import Command


def all_commands() -> dict[str, Command]:
    """By name and by alias."""
    found: dict[str, Command] = {}
    for module in walk_packages(moo.commands.__path__, "moo.commands."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, Command):
                for word in value.words:
                    if found.setdefault(word, value) is not value:
                        raise ValueError(f"two commands answer to {word}")
    return found
