"""Letting someone who is locked out back in, from the command line."""

import sys
import time
from contextlib import closing
from getpass import getpass
from pathlib import Path

from moo.domain.bans import bans_on
from moo.domain.passwords import normalized, require_usable_password, set_password
from moo.model.moderation import WizardAction
from moo.model.settings import Passwords
from moo.net.password_hasher import argon2id
from moo.store.database import Store
from moo.store.errors import InUse
from moo.store.files import saved_world
from moo.text.english import listed
from moo.text.refusal import Refused


def reset_password(data: Path, name: str, cost: Passwords) -> str:
    """Ask for a password and store it. Returns what was done."""
    with closing(_open(data)) as store:
        world = store.load()
        player = world.player_named.get(name.strip().lower())
        if player is None:
            wizards = listed([wizard.name for wizard in world.wizards[True]])
            hint = f" Wizards: {wizards}." if wizards else ""
            raise Refused(f"No character is named {name!r}.{hint}")
        hashed = argon2id(cost).hash(_new_password(player.name))
        set_password(world, player, hashed)
        deed = f"gave {player.name} a new password"
        now = time.time()
        bans = bans_on(world, player.id, now)
        for ban in bans:
            world.bans.remove(ban.id)
        if bans:
            deed += " and lifted their ban"
        world.wizard_actions.put(WizardAction(world.new_id(), now, f"The operator {deed}."))
        store.commit(world.changes())
    return f"You {deed}."


def _open(data: Path) -> Store:
    # Opening a store would make a new world in a folder that was mistyped.
    with saved_world(data):
        pass
    try:
        return Store.open(data)
    except InUse:
        raise Refused(
            f"A server is using {data}. Stop it first, or have a wizard use @newpassword."
        ) from None


def _new_password(name: str) -> str:
    try:
        if not sys.stdin.isatty():
            return _checked(sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n"))
        password = _checked(getpass(f"New password for {name}: "))
        if normalized(getpass("Type it again: ")) != password:
            raise Refused("Those did not match. Nothing was changed.")
    except UnicodeError:
        raise Refused("The password is not UTF-8 text. Nothing was changed.") from None
    except EOFError:
        raise Refused("No password was given. Nothing was changed.") from None
    return password


def _checked(password: str) -> str:
    try:
        require_usable_password(password)
    except Refused as refusal:
        raise Refused(f"{refusal} Nothing was changed.") from None
    return normalized(password)
