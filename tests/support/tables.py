"""Getting to a game of any kind in a transcript test."""

from moo.domain.shops import hand_over
from moo.model.records import Goods


def set_up(tavern, key, host, *guests, terms="50"):
    """The host is given the game's board and opens a table, which the guests join."""
    title = tavern.games[key].title
    tavern[host].type("look")
    owner = tavern.world.player_named.get(host.lower()).id
    if not any(thing.game == key for thing in tavern.world.things_of[owner]):
        hand_over(tavern.world, Goods("", f"{title} board", "A board.", 1, key), owner, resale=0)
    tavern[host].type(f"drop {key}", f"setup {key} {terms}")
    for guest in guests:
        tavern[guest].type(f"join {host}")
    assert tavern[host].state["game"] == key
