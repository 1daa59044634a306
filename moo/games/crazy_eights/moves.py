"""Moves as they are typed and refused."""

import re

from moo.gamekit.card_parser import (
    Named,
    choose,
    is_suit_letter,
    read_card,
    read_cards,
    read_suit,
    spell_aces,
)
from moo.gamekit.cards import SUITS, Card, card_name
from moo.gamekit.english import whole_number
from moo.gamekit.phrases import Phrases
from moo.gamekit.turns import require_turn
from moo.games.crazy_eights.display import choices, to_match
from moo.games.crazy_eights.state import (
    EIGHT,
    MOST_DRAWS,
    Choose,
    EightsView,
    Move,
    Play,
    eights_in,
    plain_in,
)
from moo.games.crazy_eights.strategy import longest_suit
from moo.rules import Refused

VERBS = ("play", "draw", "pass", "choose")

_SUIT = r"(?:club|diamond|heart|spade)s?"
_SUIT_CHOSEN = re.compile(
    r"(.+?),? (?:and )?(?:for|to|(?:call|nam|choos|chang)(?:e|ing)?(?: to)?|make it) (\w+)"
)
_FILLER = frozenset({"a", "the", "card", "cards", "another", "more", "my", "turn", "please"})
_PHRASES = Phrases(
    VERBS,
    means={
        r"(?:take|pick|get) (?:another )?card|pick ?up(?: card)?|hit(?: me)?|can't (?:go|play)": (
            "draw"
        ),
        r"(?:take|pick up) (\d+|one|two|four|six)(?: cards?)?": r"draw \1",
        r"knock|(?:skip|end) (?:my )?turn": "pass",
        rf"(?:(?:call|name|pick|suit|make it|change(?: suit| it)?(?: to)?) |for )({_SUIT})": (
            r"choose \1"
        ),
        r"(?:discard|lay(?: down)?|put down) (.+)": r"play \1",
        r"(?:wild|crazy eight)( .+)?": r"play eight\1",
    },
    lacks={r"uno|last card": "a call for your last card", r"jokers?": "jokers"},
)


def parse(view: EightsView, line: str) -> Move:
    require_turn(view, view.public.turn)
    verb, _, text = line.rstrip("!").partition(" ")
    if view.public.choosing:
        return _choice(view, text if verb in ("choose", "play") else "")
    if verb == "play":
        return _play(view, text)
    if verb == "choose":
        raise Refused(f"Only an eight lets you choose the suit. {_advice(view)}")
    words = " ".join(word for word in text.replace(",", " ").split() if word not in _FILLER)
    return _draw(view, words) if verb == "draw" else _pass(view, words)


def implied(line: str) -> str | None:
    if is_suit_letter(line):
        return None
    if _read(line):
        return f"play {line}"
    return _PHRASES.command(spell_aces(line))  # Phrases drop every `a`.


def _read(text: str) -> tuple[Named, str] | None:
    """A card, and the suit that is chosen with it, if any: `eight for clubs`, `8h clubs`."""
    if found := _SUIT_CHOSEN.fullmatch(text):
        named, suit = read_card(found[1]), read_suit(found[2])
        return (named, suit) if named and suit else None
    if named := read_card(text):
        return named, ""
    match read_cards(text):
        case [Named(rank=rank) as named, Named(None, str(suit))] if rank == EIGHT:
            return named, suit
    return None


def _play(view: EightsView, text: str) -> Play:
    public, hand = view.public, view.private or ()
    legal, read = public.playable(hand), _read(text)

    def why_not(card: Card) -> str:
        if public.owed:
            return f"You must draw {public.owed} unless you play a two."
        return f"The {card_name(card)} does not match the {to_match(public)}."

    if not legal:
        why = (
            why_not(hand[0])
            if public.owed
            else f"Nothing you have plays on the {to_match(public)}."
        )
        raise Refused(f"{why} {_advice(view)}")
    if read is None:
        raise Refused(f"Name one card. {_advice(view)}")
    named, suit = read
    if suit and named.rank != EIGHT:
        raise Refused(f"Only an eight lets you choose the suit. {_advice(view)}")
    eights, plain = eights_in(legal), plain_in(legal)
    if eights and named.rank == EIGHT:
        if eight := next(filter(named.fits, eights), None):  # One is as good as another.
            return Play(eight, suit)
        meant = SUITS[suit or named.suit or ""]
        raise Refused(f"You don't have {named}. Try play eight for {meant}.")
    # A suit alone does not mean its eight while it could mean a plain card.
    return Play(choose(named, hand, plain if any(map(named.fits, plain)) else legal, why_not), suit)


def _choice(view: EightsView, text: str) -> Choose:
    """The whole move may be typed over, as in `play eight for clubs`."""
    named, suit = _read(text.removeprefix("for ")) or (Named(None, None), "")
    if named.rank == EIGHT and suit:
        return Choose(suit)
    if named.suit and not named.rank:
        return Choose(named.suit)
    longest = SUITS[longest_suit(view.private or ())]
    raise Refused(f"Your eight needs a suit. Try choose {longest}.")


def _draw(view: EightsView, words: str) -> Move:
    public = view.public
    if not public.can_draw:
        why = f"You have drawn your {MOST_DRAWS} cards." if public.pack else "The pack is empty."
        raise Refused(f"{why} {_advice(view)}")
    count = whole_number(words)
    if not words or (public.owed and count == public.owed):
        return "draw"
    if public.owed:
        raise Refused(f"You must draw {public.owed}. {_advice(view)}")
    if count != 1:
        raise Refused("Try draw, which goes on until you can play, or draw one.")
    return "draw one"


def _pass(view: EightsView, words: str) -> Move:
    if view.public.owed:
        raise Refused(f"You must draw {view.public.owed} unless you play a two. {_advice(view)}")
    if view.public.can_draw:
        raise Refused(f"You can pass only after drawing {MOST_DRAWS} cards. {_advice(view)}")
    if view.public.must_play(view.private or ()):
        raise Refused(f"The pack is empty, so you must play if you can. {_advice(view)}")
    if words:
        raise Refused(f"A pass takes no card. {_advice(view)}")
    return "pass"


def _advice(view: EightsView) -> str:
    cards = view.public.playable(view.private or ())
    if view.public.must_play(cards):
        return f"Try {choices(cards[:3])}."
    otherwise = view.public.draw_or_pass
    return f"Try {choices(cards[:3])}, or {otherwise}." if cards else f"Try {otherwise}."
