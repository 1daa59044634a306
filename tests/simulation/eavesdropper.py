"""Reads all that players are sent, and objects to any card, roll or bet that is not theirs to know.

It goes by the engines' whole states, and never by a view, which is the filter under test.
Of a game whose wording it does not know, it judges the cards in each state, and outsiders' lines.
"""

import json
import re

from moo.gamekit.cards import DECK, card_name, rank_name, rank_of
from moo.games import discover
from moo.games.mia.values import named, value_of
from moo.model.engines import is_programmed
from moo.rules import Listener
from tests.simulation.programs import DIE

DICE_GAMES = ("liars-dice", "tavern-dice")
KNOWN_GAMES = (*DICE_GAMES, "blackjack", "holdem", "mia", "pig", "roulette", "ship-captain-crew")
_CARDS = {card_name(card): card for card in DECK}
_RULES = [game.rules for game in discover().values()]  # Which may name cards.
_RANK = "|".join(dict.fromkeys(rank_name(rank_of(card)) for card in DECK))
_SUIT = re.compile(r" of (?:clubs|diamonds|hearts|spades)")
_CARD_NAME = re.compile(rf"\b(?:{_RANK}){_SUIT.pattern}")
_CARD_CODE = re.compile(r"'([2-9TJQKA][cdhs])'")
_HELD = re.compile(r"You hold (.*?)(?:, making|\.)")
_HELD_RANK = re.compile(rf"\b({_RANK})")
_CUP = re.compile(r" (?:ha[sd]|have) ([1-6](?: [1-6])+)\b")
_MIA_ROLL = re.compile(r"rolled ([1-6]{2}|double \w+|Mia)\b")
_OPEN_DICE = re.compile(r"ship|captain|crew|cargo", re.IGNORECASE)


class Eavesdropper:
    def __init__(self):
        self.judged = 0  # How many times something that could have been a secret was sent.
        self.programmed_dice = 0  # How many of those were the dice of a programmed game.
        self.made = []  # Each match that an engine has made in this step.
        self.results = []  # Of this step.
        self._running = []  # And those that were running when it began.
        self._watching_unknown = set()  # Names.
        self._ended = {}  # By name, the finished match that they can still ask about.

    def next_step(self, world):
        self.made, self.results = [], []
        tables = world.tables
        self._running = [tables[id].match for id in world.tables_in_phase.ids("playing")]
        self._ended = {world.players[each.id].name: [each.match] for each in world.final_states}
        self._watching_unknown = {
            watcher.name
            for table in world.tables_in_phase["playing"]
            if _is_unknown(table.match)
            for watcher in world.watchers[table.id]
        }

    def follow(self, id, old, new):
        if new and new.match and not (old and old.match is new.match):
            self.made.append(new.match)

    def read_result(self, ctx, result):
        """A game's last step is in its result, and never in the world."""
        self.results.append(result)
        self.follow(result.table.id, ctx.world.tables.get(result.table.id), result.table)

    def findings(self, name, lines, states):
        text = "\n".join(lines).replace("\n ", " ")  # Undoing @linelength.
        for rules in _RULES:
            text = text.replace(rules, "")
        mentioned = DIE.findall(text) if self._is_at_unknown_game(name) else _in_text(text)
        for state in states:
            mentioned += _in_state(name, state)
        if mentioned:
            self.judged += 1
            self.programmed_dice += bool(DIE.search(text))
            known = set()
            for match in (*self._running, *self.made, *self._ended.get(name, ())):
                known.update(_face_up(match), _own(match, name))
            for secret in mentioned:
                if secret not in known:
                    yield f"secret: {name} was told {secret} in {[*lines, *states]}"
        for match in self.made:
            for event in match.events:
                if event.only is not None and self._overhears(name, lines, match, event):
                    yield f"secret: {name} overheard {event} in {lines}"

    def _is_at_unknown_game(self, name):
        """Its hints and refusals may name any card, as in `Lead the two of clubs`."""
        matches = filter(_is_unknown, (*self._running, *self.made))
        return name in self._watching_unknown or any(name in match.names for match in matches)

    def _overhears(self, name, lines, match, event):
        if match.game.key not in ("blackjack", "roulette") or match.names[event.only] == name:
            return False
        return event.tell(Listener(event.only, match.names)) in lines and not any(
            # They may have made the very same bet themselves.
            name in other.names and other.names.index(name) in _actors(other)
            for other in self.made
        )


def _is_unknown(match):
    return match.game.key not in KNOWN_GAMES and not is_programmed(match.game.key)


def _actors(match):
    return [getattr(event, "seat", event.only) for event in match.events]


def _in_text(text):
    found = DIE.findall(text)
    if _SUIT.search(text):
        found += [_CARDS[name] for name in _CARD_NAME.findall(text)]
    for held in _HELD.findall(text):
        found += [("rank", rank) for rank in _HELD_RANK.findall(held)]
    if _CUP.search(text):
        closed = (line for line in text.splitlines() if not _OPEN_DICE.search(line))
        found += [tuple(map(int, cup.split())) for line in closed for cup in _CUP.findall(line)]
    return found + [("mia", roll) for roll in _MIA_ROLL.findall(text)]


def _in_state(name, state):
    view, game = state["view"], state["game"]
    found = _CARD_CODE.findall(repr(view)) + DIE.findall(repr(state))
    if state["you"] not in (None, name):
        found.append(f"the view of {state['you']}")
    if view and game in (*DICE_GAMES, "mia"):
        cups = [view["dice"], *(seat.get("dice") for seat in view["seats"])]
        cups += (view["reveal"] or {}).get("cups", {}).values()
        found += [tuple(sorted(cup)) for cup in cups if cup]
    if view and (game == "roulette" or view.get("betting")):
        seats = zip(state["seats"], view["seats"], strict=True)
        found += [f"{who}'s bet" for who, seat in seats if who != name and seat.get("bet")]
    return found


def _face_up(match):
    public, key = match.state.public, match.game.key
    if _is_unknown(match):
        yield from _CARD_CODE.findall(repr(public))
        yield getattr(public, "dice", ())
        yield from _in_text("\n".join(match.lines(Listener(None, match.names))))
    elif key in DICE_GAMES and public.reveal:
        yield from public.reveal.cups
    elif key == "blackjack":
        for layout in filter(None, (public.layout, public.last)):
            yield from sum(layout.hands, layout.dealer)
    elif key == "holdem":
        # Blinds that put people all in can play out several hands in one step.
        shown = [public.showdown, *(getattr(event, "showdown", None) for event in match.events)]
        yield from public.board
        yield from public.ending.board if public.ending else ()
        for showdown in filter(None, shown):
            yield from sum(showdown.hands, showdown.board)


def _own(match, name):
    if name not in match.names:
        return
    seat, key = match.names.index(name), match.game.key
    private = match.state.private[seat]
    if is_programmed(key):
        yield from json.loads(match.state.secret.state).get("dice", ())[seat : seat + 1]
    elif _is_unknown(match):
        yield from _CARD_CODE.findall(repr(private))
    elif key == "holdem":
        dealt = (event.cards for event in match.events if event.only == seat)
        for card in sum(dealt, private):
            yield from (card, ("rank", rank_name(rank_of(card))))
    elif key in (*DICE_GAMES, "mia") and private:
        yield tuple(sorted(private))
        if key == "mia":
            yield "mia", named(value_of(private))
