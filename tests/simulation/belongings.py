"""Nothing can be kept from its owner for long, and nothing of a failed run is remembered."""

from tests.simulation.programs import UNDONE


class Belongings:
    """For one life of the server, since a start begins each wait anew."""

    def __init__(self, tavern):
        self._world = tavern.world
        self._longest = tavern.ctx.settings.tables.idle_seconds + 1
        self._away = {}  # For each thing: its record, and the uptime when it was first seen so.

    def findings(self, uptime):
        if not uptime:
            return
        world, earlier, self._away = self._world, self._away, {}
        for thing in filter(self._is_away, world.things):
            was, since = earlier.get(thing.id, (None, 0))
            # An equal record may have gone home and been put back, all in one step.
            since = since if was is thing else uptime
            self._away[thing.id] = thing, since
            if thing.id not in world.alarms or uptime - since > self._longest:
                yield f"{thing} does not go back."
        for properties in world.properties:
            if UNDONE in properties.state:
                yield f"Object {properties.id} remembers a run that failed."

    def _is_away(self, thing):
        world = self._world
        if thing.owner is None:
            return thing.place in world.players
        if thing.place == thing.owner or world.bolted_table(thing.id):
            return False
        if box := world.things.get(thing.place):
            return box.owner != thing.owner
        room, owner = world.rooms.get(thing.place), world.players.get(thing.owner)
        if room and owner and thing.maker is not None:
            return room.owner != owner.id and owner.role != "wizard"
        return True
