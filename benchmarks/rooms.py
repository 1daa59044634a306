"""A world of like rooms, so that an edit to `world/` moves no figure."""

from pathlib import Path

DESCRIPTION = (
    "Lamps hang low over a ring of card tables, and the carpet swallows every footstep."
    " Behind the panelling a fan turns slowly, and somebody has left a kettle on the stove"
    " in the corner."
)

_TAVERN = """
[goods.liars-dice]
name = "liar's dice board"
description = "A board."
price = 50
game = "liars-dice"
starter = true

[rooms.tavern]
name = "The Tavern"
description = "Everyone passes through."
"""
_ROOM = """
[rooms.{key}]
name = "{key}"
description = "{description}"
exits.tavern = {{ to = "tavern" }}
"""


def room_key(number: int) -> str:
    return f"room{number:04}"


def write_world(folder: Path, rooms: int) -> Path:
    """Each room is one step from the tavern, by an exit named with its key."""
    keys = [room_key(number) for number in range(rooms)]
    exits = "".join(f'exits.{key} = {{ to = "{key}" }}\n' for key in keys)
    others = "".join(_ROOM.format(key=key, description=DESCRIPTION) for key in keys)
    folder.mkdir(parents=True)
    (folder / "rooms.toml").write_text(_TAVERN + exits + others)
    return folder
