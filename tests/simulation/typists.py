"""What simulated players type: mostly what gets games played, and otherwise anything at all."""

import re

from moo.rules.choices import LEVELS, complete_commands
from tests.simulation.programs import VERBS
from tests.support.matches import traits_of

JUNK = (
    *("board", "2.board", "my", "it", "me", "here", "to", "as", "the", "all", "Bo's", "timer="),
    *("0", "50", "-5", "2.5", "1,000", "9" * 30, "\u00b2", "{0}", "%s", "'", '"', ".", "|", "#7"),
)
ASIDES = ("status", "dice", "scores", "board", "cups", "pot", "odds", "hint", "last", "time more")
FORMS = ("0", "13", "13 series 2", "7 tables of 3")
NAMES = ("den", "red door", "lamp", "north", "attic")
_BLANK = re.compile(r"(?<!^)\b[A-Z]{2,}\b")


class Typist:
    def __init__(self, random, games, commands, people):
        self._random = random
        self._pick = random.choice
        self._games = games
        self._commands = commands
        self._people = people
        self._short = {key: traits_of(game).options for key, game in games.items()}
        self._in_pairs = {key for key, game in games.items() if game.in_pairs}
        self._verbs = sorted({verb for game in games.values() for verb in game.verbs})

    def sensible(self, world, player):
        """The next lines of someone who wants to play."""
        table = world.table_of.get(player.id)
        if table is None:
            return self._find_a_game(world, player)
        luck = self._random.random()
        if luck < 0.012:
            return self._pick((["leave", "yes"], ["unbolt"], ["unbolt", "yes"]))
        if table.offers_to_adjourn and luck < 0.9:
            return [self._pick(("adjourn", "accept"))]
        if table.phase == "playing" and luck < 0.05:
            return [self._pick(("adjourn", "adjourn", "autoplay on", "autoplay off"))]
        if table.phase == "joining":
            if table.game in self._in_pairs and luck < 0.3:
                return [f"partner {self._pick(table.names)}"]
            guest = f"invite {self._pick(self._people)}"
            return [self._pick(("play", "play", f"add computer {self._pick(LEVELS)}", guest))]
        offers = table.match.offers(table.seat_of(player.id))
        if luck < 0.12 or not offers:
            return [self._pick(ASIDES)]
        number = self._random.randrange(len(offers))
        move = self._pick(complete_commands([offers[number]]))
        if luck > 0.2:
            return [move]
        answer = [move.removeprefix(offers[number].command)] if offers[number].question else []
        return ["play", str(number + 1), *answer][: self._pick((1, 3, 3))]

    def _find_a_game(self, world, player):
        if lines := self._in_a_tournament(world, player):
            return lines
        luck = self._random.random()
        here = [table for table in world.tables_in_phase["joining"] if _near(world, table, player)]
        if (adjourned := world.adjourned_of[player.id]) and self._random.random() < 0.2:
            return [f"resume {self._random.randint(1, len(adjourned))}"]
        running = world.tables_in_phase["playing"]
        lent = [table for table in running if world.things[table.id].owner == player.id]
        if lent and luck < 0.3:
            return [f"unbolt {lent[0].host.name}"]
        if here and luck < 0.7:
            return [f"join {self._pick(here).host.name}", "yes"]
        if luck > 0.75:
            host = self._pick(self._people)
            return [
                self._pick(
                    (
                        f"watch {host}",
                        "watch",
                        "rematch",
                        "home tavern",
                        "get board",
                        "unbolt",
                        "accept",
                    )
                )
            ]
        key = self._pick([*self._games, "fingers"])  # For its draws.
        options = self._options(key)
        terms = self._pick(("0", "0 timer=off", "7", "11 pause=0", "33 timer=30", "5 private"))
        if self._random.random() < 0.35:
            return [f"play {key} {terms} {options} {self._pick(('', '', 'vs computer'))}", "yes"]
        owned = [thing for thing in world.things_of[player.id] if thing.game == key]
        if not owned:
            return ["home tavern", "store", f"buy {key}", "out"]
        name = owned[0].name
        return ["home tavern", f"drop {name}", f"setup {name} {terms} {options}"]

    def _in_a_tournament(self, world, player):
        luck, own = self._random.random(), world.tournaments.playing_in(player.id)
        if own and own.phase == "playing":
            return ["ready"] if luck < 0.9 else self._pick(([], ["tournament leave", "yes"]))
        if own:
            return ["tournament start"] if luck < 0.1 * len(own.entrants) else []
        if (open_now := world.tournaments.in_phase["joining"]) and luck < 0.3:
            return [f"tournament join {world.players[self._pick(open_now).host].name}", "yes"]
        if luck < 0.03:
            key, form = self._pick([*self._games, "fingers"]), self._pick(FORMS)
            return [f"tournament new {key} {form} {self._options(key)} timer=30"]
        return []

    def _options(self, key):
        return " ".join(f"{name}={value}" for name, value in self._short[key].items())

    def anything(self, world, player):
        """A form of any command with its blanks filled in, and now and then plain nonsense."""
        command = self._pick(self._commands)
        if self._random.random() < 0.3:
            verb = self._pick((command.name, self._pick(self._verbs), "yes", "1", *JUNK[:2]))
            return [" ".join([verb, *self._random.choices(JUNK, k=self._random.randrange(4))])]
        line = _BLANK.sub(
            lambda blank: self._fill(blank[0], world, player), self._pick(command.forms)
        )
        return [line, "yes"] if self._random.random() < 0.2 else [line]

    def _fill(self, blank, world, player):
        match blank:
            case "NAME" | "HOST":
                return self._pick((*self._people, *NAMES[:3]))
            case "VERB":
                return self._pick((*VERBS, "rules", "look"))
            case "KIND":
                return self._pick(("thing", "note", "container", "board"))
            case "THING" | "BOARD" | "NOTE" | "CONTAINER" | "KEY":
                near = [*world.things_in[player.id], *world.things_in[player.room]]
                return self._pick((*(thing.name for thing in near), "board", "here", *NAMES[:2]))
            case "ROOM":
                return self._pick((self._pick(list(world.rooms)).name, self._pick(NAMES)))
            case "EXIT":
                return self._pick((*(way.name for way in world.exits_from[player.room]), *NAMES))
            case "NUMBER" | "AMOUNT" | "WAGER":
                return self._pick(("0", "1", "9", "60", "400", "5,000"))
            case "GAME" | "TOPIC":
                return self._pick(list(self._games))
            case "TIME":
                return self._pick(("30s", "5m", "1h"))
            case "ADDRESS":
                return f"192.0.2.{self._random.randrange(20)}"
        return self._pick((*NAMES, "open sesame", self._pick(JUNK)))


def _near(world, table, player):
    return world.things[table.id].place == player.room
