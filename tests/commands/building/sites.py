"""A world with builders in it."""


def staffed(tavern):
    """Wiz is a wizard, Ada and Bo are builders, and Cy is a player."""
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    for name in ("Ada", "Bo"):
        tavern[name]
        tavern["Wiz"].type(f"@builder {name}")
    tavern["Cy"]
    return tavern


def with_den(tavern):
    """All but Wiz stand in Ada's Den. The tavern's exit den leads to it, and out leads back."""
    staffed(tavern)["Ada"].type("@dig Den", "@go den", "@dig out to #1")
    tavern["Wiz"].type(f"@dig den to {number(tavern, 'Den')}")
    for name in ("Bo", "Cy"):
        tavern[name].type("den")
    return tavern


def number(tavern, name):
    world = tavern.world
    return next(f"#{w.id}" for w in (*world.rooms, *world.exits, *world.things) if w.name == name)


def room_of(tavern, name):
    return tavern.world.rooms[tavern.world.player_named.get(name.lower()).room].name
