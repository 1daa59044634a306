"""`Table.State`: a table as one player may see it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import starmap

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from moo.model.table import Table
from moo.rules import Picture, RoundEnd, Seat
from moo.rules.choices import complete_commands


class _Fact(Struct):
    label: str
    value: str


class _Offer(Struct):
    label: str
    command: str
    question: str
    examples: Sequence[str]


class _State(Struct, kw_only=True):
    board: int
    game: str
    title: str
    phase: str
    step: int
    wager: int
    pot: int
    private: bool
    tournament: int | None
    seats: Raw
    still_in: Raw
    you: str | None = None
    waiting_on: Raw
    moves: Sequence[str] = ()
    offers: Sequence[_Offer] = ()
    winner: str | None
    winners: Sequence[str]
    adjourned: bool
    view: Mapping[str, object] = {}


class TableStates:
    """One step of a table, for each who follows it. What is the same for all is encoded once."""

    def __init__(self, table: Table, title: str, pot: int, adjourned: bool) -> None:
        self._table = table
        self._running = running = table.match if table.phase == "playing" else None
        self._seats = table.viewpoints()
        self._may_move = frozenset(running.still_in if running and not running.over else ())
        waiting_on = running.waiting_on if running else ()
        self._waited_on = frozenset(waiting_on)
        self._shared = _shared(table, waiting_on, title, pot, adjourned)
        # Those of the latest picture, which the next will often share.
        self._facts: object = None
        self._extra: object = None
        self._encoded_facts = Raw()
        self._encoded_extra: dict[str, Raw] = {}

    def build(self, player: int) -> _State:
        table, seat = self._table, self._seats.get(player)
        you = None if seat is None else table.chairs[seat].name
        if (match := table.match) is None:
            return replace(self._shared, you=you)
        view = match.view(seat)
        drawn = self._view(match.game.picture(view))
        if seat in self._may_move and (offers := match.game.offers(view)):
            moves = complete_commands(offers)
            menu = [_Offer(o.label, o.command, o.question, o.examples) for o in offers]
            return replace(self._shared, you=you, view=drawn, moves=moves, offers=menu)
        return replace(self._shared, you=you, view=drawn)

    def milestone(self, player: int) -> object:
        """It changes with the phase, as a round ends, and while the player is waited on."""
        table = self._table
        step = table.step if self._seats.get(player) in self._waited_on else None
        return table.id, table.phase, self._round_end, step

    def _view(self, picture: Picture) -> dict[str, object]:
        facts, extra = picture.facts, picture.extra
        if facts is not self._facts:
            self._encoded_facts = _encoded(list(starmap(_Fact, facts.items())))
            self._facts = facts
        if extra is not self._extra:
            self._encoded_extra = {name: _encoded(value) for name, value in extra.items()}
            self._extra = extra
        return {
            "dice": picture.dice,
            "cards": picture.cards,
            "table_dice": picture.table_dice,
            "table_label": picture.table_label,
            "kept_dice": picture.kept_dice,
            "table_cards": picture.table_cards,
            "hidden_table_cards": picture.hidden_table_cards,
            "pot": picture.pot,
            "seats": picture.seats,
            "facts": self._encoded_facts,
            "round_end": picture.round_end,
            "between_rounds": picture.between_rounds,
            "sheet_rows": picture.sheet_rows,
            **self._encoded_extra,
        }

    @cached_property
    def _round_end(self) -> RoundEnd | None:
        match = self._running
        return match.game.picture(match.view(None)).round_end if match else None


def _shared(
    table: Table, waiting_on: Sequence[Seat], title: str, pot: int, adjourned: bool
) -> _State:
    names = table.names
    still_in = [occupant.name for occupant in table.chairs if occupant.still_in]
    winners = still_in if table.phase == "over" else []
    return _State(
        board=table.id,
        game=table.game,
        title=title,
        phase=table.phase,
        step=table.step,
        wager=table.wager,
        pot=pot,
        private=table.private,
        tournament=table.tournament,
        seats=_encoded(names),
        still_in=_encoded(still_in),
        waiting_on=_encoded([names[seat] for seat in waiting_on]),
        winner=winners[0] if len(winners) == 1 else None,
        winners=winners,
        adjourned=adjourned,
    )


def _encoded(value: object) -> Raw:
    return Raw(json.encode(value))
