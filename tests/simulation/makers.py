"""What simulated builders and programmers type."""

from moo.model.engines import board_of, is_programmed
from tests.simulation import programs
from tests.simulation.programs import WORDS

NAMES = {
    "thing": ("bell", "parrot", "brass key"),
    "note": ("letter", "diary"),
    "container": ("chest", "crate"),
    "board": ("Hunch", "Nudge", "Omen"),
}
EXIT_MESSAGES = ("@leave", "@oleave", "@arrive", "@oarrive", "@nogo")
THING_MESSAGES = ("@take_succeeded", "@otake_succeeded", "@drop_succeeded", "@odrop_succeeded")
MOST_BUILT = 8  # One under the quota.


class Maker:
    def __init__(self, random, people):
        self._random, self._pick = random, random.choice
        self._people = people

    def chores(self, world, builders, programmers):
        """A wizard's: giving ranks back after a deletion, ways into new rooms, and publishing."""
        lines = [f"@builder {name}" for name in builders if name not in programmers]
        lines += [f"@programmer {name}" for name in programmers]
        for room in world.rooms:
            if room.owner and not world.exits_to[room.id]:
                lines += [f"@go #{world.tavern.id}", f"@dig hatch{room.id} to #{room.id}"]
        boards = [each for each in world.things if each.maker and each.traits.kind == "board"]
        return [*lines, f"@publish #{self._pick(boards).id}"] if boards else lines

    def out_of_the_editor(self, world, player):
        """Or all that they typed from then on would be a program."""
        draft = player and world.drafts.get(player.id)
        return [self._pick((".", "@abort", "pass"))] if draft and draft.is_open else []

    def make(self, world, player):
        things, rooms = world.things_made_by[player.id], world.rooms_of[player.id]
        built = [*things, *rooms, *world.exits_of[player.id]]
        if len(built) >= MOST_BUILT and self._random.random() < 0.15:
            return [f"@recycle #{self._pick(built).id}", "yes"]
        if not rooms:
            name = f"{self._pick(('Den', 'Attic', 'Vault'))} {player.id}"
            return [f"@dig {name}", f"@go {name}", f"@dig out to #{world.tavern.id}"]
        if len(things) < 2 or (len(built) < MOST_BUILT and self._random.random() < 0.4):
            return self._create(world, player)
        deeds = (self._program, self._furnish, self._lock, self._reword, self._rearrange)
        (deed,) = self._random.choices(deeds, (10 * (player.role != "builder"), 3, 2, 2, 2))
        return deed(world, player, self._pick(things), self._pick(rooms))

    def _create(self, world, player):
        kind = self._pick(list(NAMES))
        name = self._pick(NAMES[kind])
        parents = [each for each in world.things if each.traits.kind == kind and each.maker]
        if parents and self._random.random() < 0.3:
            return [f"@create #{self._pick(parents).id} named {name}"]
        lines = [f"@create ${kind} named {name}"]
        if kind == "board" and player.role != "builder":
            lines += self._rules("it")
        elif kind != "board":
            room = self._pick((*world.rooms_of[player.id], world.tavern))
            lines += ["@lock it with everyone"] * self._pick((0, 1))
            lines += [f"@go #{room.id}", f"drop my {name}"]
        return lines

    def _rules(self, board):
        source = self._pick((*programs.SOUND_GAMES * 3, *programs.FAULTY_GAMES))
        return [f"@program {board}:rules", *source.splitlines(), "."]

    def _program(self, world, player, thing, room):
        if thing.traits.kind == "board" and self._random.random() < 0.5:
            return self._rules(f"#{thing.id}")
        this, verb = self._pick((thing, thing, room)), self._pick(programs.VERBS)
        sound = programs.TICKS if verb == "on_tick" else programs.SOUND
        source = self._pick(programs.FAULTY if self._random.random() < 0.3 else sound)
        own = world.things_of[player.id] or [thing]
        boxes = [each for each in world.things if each.traits.kind == "container"]
        blanks = {
            "THING": self._pick(self._pick((own, own, list(world.things)))).id,
            "PLACE": self._pick((room, room, world.tavern, *boxes[-2:])).id,
            "EXIT": repr(self._pick(("out", "out", "snug"))),
        }
        for blank, value in blanks.items():
            source = source.replace(blank, str(value))
        lines = [f"@program #{this.id}:{verb}", *source.splitlines(), "."]
        if "on_tick" in source and verb != "on_tick":
            lines += [
                f"@program #{this.id}:on_tick",
                *self._pick(programs.TICKS[:2]).split("\n"),
                ".",
            ]
        if "_" not in verb:
            tried = "here" if this is room else this.name
            return [*lines, f"@go #{room.id}", f"{verb} {tried}"]
        # Some are left unfinished, for a disconnection or a game to interrupt.
        return lines[:-1] if self._random.random() < 0.05 else lines

    def _furnish(self, world, player, thing, room):
        boxes = [each.name for each in world.things_in[room.id] if each.traits.kind == "container"]
        if boxes and thing.traits.kind != "container" and self._random.random() < 0.6:
            box = self._pick(boxes)
            return [
                f"@go #{room.id}",
                f"get {thing.name}",
                f"open {box}",
                f"put {thing.name} in {box}",
            ]
        return [f"@go #{self._pick((room, room, world.tavern)).id}", f"drop {thing.name}"]

    def _lock(self, world, player, thing, room):
        locked = self._pick((thing, thing, room, *world.exits_of[player.id]))
        one, other = self._random.sample(self._people, 2)
        keys = (
            "everyone",
            "everyone",
            f"!{one}",
            f"{one} || {other} || club",
            f"#{thing.id} || me",
        )
        if self._random.random() < 0.15:
            return [f"@unlock #{locked.id}"]
        return [f"@lock #{locked.id} with {self._pick(keys)}"]

    def _reword(self, world, player, thing, room):
        ways = world.exits_of[player.id]
        choices = (
            [f"{message} #{thing.id} is {WORDS} and %n." for message in THING_MESSAGES],
            [f"{each} #{way.id} is {WORDS} and %n." for way in ways[-2:] for each in EXIT_MESSAGES],
            [f"@describe #{each.id} as {WORDS} is here." for each in (thing, room, *ways[-1:])],
            [f"@go #{room.id}", f"@detail mural as {WORDS} is painted here."],
        )
        return self._pick(choices)

    def _rearrange(self, world, player, thing, room):
        kin = [each for each in world.things if each.traits.kind == thing.traits.kind]
        verb, someone = self._pick(programs.VERBS), self._pick(self._people)
        choices = [
            [f"@chparent #{thing.id} to #{self._pick(kin).id}"],
            [f"@rmverb #{thing.id}:{verb}"],
            [f"@edit #{thing.id}:{verb} after 0 pass"],
            [f"@set #{thing.id}.uses to {self._pick(('0', 'many', 'None'))}"],
            [f"@show #{thing.id}", f"@verbs #{thing.id}", f"@messages #{thing.id}"],
            [f"@go #{room.id}", f"@eject {someone}"],
            [f"give {thing.name} to {someone}"],
        ]
        return self._pick(choices)

    def spoil_a_game(self, world):
        """What a wizard types to change, or take away, a board that is being played."""
        games = [table.game for table in world.tables_in_phase["playing"]]
        games += [each.table.game for each in world.adjourned]
        boards = [board_of(world, game) for game in games if is_programmed(game)]
        if not (boards := [board for board in boards if board and board.owner]):
            return []
        board = self._pick(boards)
        owner = world.players[board.owner].name
        choices = (
            self._rules(f"#{board.id}"),
            [f"@rmverb #{board.id}:rules"],
            [f"@unpublish #{board.id}", f"@rename #{board.id} to Whim", f"@show #{board.id}"],
            [f"@recycle #{board.id}"],
            ["@registration on", f"@delete {owner}", "yes", f"@unban {owner}"],
        )
        return self._pick(choices)
