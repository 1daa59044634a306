"""Games of tricks with known cards."""

import pytest

from moo.gamekit.cards import DECK
from moo.gamekit.tricks.plays import of_suit
from moo.rules import Refused
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names
from tests.support.server import ROOT

ADA, BO, CY, DI = range(4)
WATCHER = None
_HANDS = (
    "As Qs 4s Ah 9h 3h Kd 8d 5d Kc Tc 6c 2c",
    "Ks 9s 5s Kh 8h 4h Ad 9d 4d 2d Qc 9c 3c",
    "Js 8s 6s 2s Qh Th 5h Qd Td 6d Ac 8c 4c",
    "Ts 7s 3s Jh 7h 6h 2h Jd 7d 3d Jc 7c 5c",
)
MIXED = [card for hand in _HANDS for card in hand.split()]
# Ada has the clubs, Bo the diamonds, Cy the hearts and Di the spades.
A_SUIT_EACH = [card for suit in "cdhs" for card in of_suit(DECK, suit)]


def dealt(game, new_hand, public, pack):
    return Match.after(game, names(4), new_hand(public, Scripted(pack)))


def command(match, line):
    """As the server reads a line: by its verb, or else by what it implies."""
    return line if line.split()[0].lower() in match.game.verbs else match.implied(line)


def after(match, *lines):
    """Each line is typed by the first seat that is waited on."""
    for line in lines:
        match = match.play(match.waiting_on[0], command(match, line), Scripted())
    return match


def by_default(match, moves):
    for _ in range(moves):
        match = after(match, match.game.default_move(match.view(match.waiting_on[0])))
    return match


def refusal(match, line, seat=None):
    with pytest.raises(Refused) as refused:
        match.parse(match.waiting_on[0] if seat is None else seat, command(match, line))
    return str(refused.value)


def advice(match, level="expert"):
    return match.game.advise(match.view(match.waiting_on[0]), level, Scripted())


def quoted_in_example(key):
    """What a game's help page says that Ada hears."""
    page = (ROOT / "help" / "gadgets" / f"{key}.txt").read_text()
    return [line[2:] for line in page.splitlines() if line[:2] == "> " and "`" not in line]
