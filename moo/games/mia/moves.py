"""Moves as they are typed, refused and offered."""

from functools import cache
from itertools import dropwhile

from attrs import evolve

from moo.gamekit.english import plain
from moo.gamekit.phrases import CHALLENGES, Phrases
from moo.gamekit.turns import require_turn
from moo.games.mia.state import Answer, MiaView, Move, Public
from moo.games.mia.values import LADDER, MIA, RANK, Value, above, beats, named, read_value, value_of
from moo.rules import Grid, Offer, Refused, Spot

ANNOUNCE_VERBS = ("announce", "bluff", "bid")
ANSWERS: dict[str, Answer] = {
    "believe": "believe",
    "liar": "liar",
    "call": "liar",
    "concede": "concede",
}
VERBS = ("truth", *ANNOUNCE_VERBS, *ANSWERS)

_FILLER = (
    *("it", "that", "him", "her", "them", "you", "his", "their", "your"),
    *("on", "to", "one", "1", "life", "liar", "bluff", "please"),
)
_PHRASES = Phrases(
    VERBS,
    means={
        **CHALLENGES,
        r"lift(?: cup)?": "liar",
        r"tell truth": "truth",
        r"trust(?: it| that| you| him| her| them)?": "believe",
        r"(?:claim|declare) (.+)": r"announce \1",
    },
    unclear={
        r"true|lie": (
            "With the cup, type truth or announce a value. To answer, type believe or liar."
        ),
        r"(?:re-?)?roll(?: .+)?|shake(?: dice| cup)?": (
            "The dice are rolled when you take the cup. Type dice to hear yours."
        ),
        r"fold|surrender": "Facing Mia, type concede. Otherwise type believe or liar.",
    },
    lacks={r"pass": "a way to pass the cup on unseen"},
)
# Each value keeps its cell. The last row is the doubles and Mia.
_ROWS, _COLUMNS = 3, 7
_SPOTS = {
    value: Spot(
        named(value),
        RANK[value] // _COLUMNS + 1,
        RANK[value] % _COLUMNS + 1,
        label="Mia" if value == MIA else str(value),
    )
    for value in LADDER
}


def parse(view: MiaView, line: str) -> Move:
    require_turn(view, view.public.turn)
    verb, *rest = line.rstrip("!").split() or [""]
    if view.public.answering:
        return _answer(view, verb, rest)
    if verb in ANSWERS:
        raise Refused(f"You have the cup, so there is nothing to answer. {_advice(view)}")
    words = list(dropwhile(lambda word: word in ANNOUNCE_VERBS, [verb, *rest]))
    if words[:1] == ["truth"]:
        return _truth(view, " ".join(words[1:]))
    return _announcement(view, " ".join(words))


def implied(line: str) -> str | None:
    line = plain(line).rstrip("!")
    return f"announce {line}" if read_value(line) else _PHRASES.command(line)


def offers(view: MiaView) -> tuple[Offer, ...]:
    public = view.public
    if view.seat != public.turn:
        return ()
    if public.standing == MIA:
        return (Offer("Concede a life", "concede"), Offer("Call liar", "liar"))
    if public.answering:
        return (Offer("Believe", "believe"), Offer("Call liar", "liar"))
    truth = (Offer("Truth", "truth"),) if _truth_will_do(view) else ()
    return (*truth, *_announcements(public.standing))


@cache
def _announcements(standing: Value | None) -> tuple[Offer, ...]:
    lowest, *higher = values = above(standing)
    label, command = f"Announce {named(lowest)}", f"announce {lowest}"
    if not higher:  # The command is complete, so its one spot adds nothing to it.
        grid = Grid(_ROWS, _COLUMNS, (evolve(_SPOTS[lowest], answer=""),))
        return (Offer(label, command, control=grid),)
    grid = Grid(_ROWS, _COLUMNS, tuple(_SPOTS[value] for value in values))
    question = f"What do you announce, from {named(lowest)} up to Mia?"
    examples = tuple(f"announce {value}" for value in higher)
    return (
        Offer(label, command, menu_only=True),
        Offer("Announce another value", "announce", question, examples, control=grid),
    )


def default(view: MiaView) -> str:
    if view.public.answering:
        return "liar"
    return "truth" if _truth_will_do(view) else f"announce {above(view.public.standing)[0]}"


def _rolled(view: MiaView) -> Value:
    return value_of(view.private or ())


def _truth_will_do(view: MiaView) -> bool:
    return beats(_rolled(view), view.public.standing)


def _truth(view: MiaView, text: str) -> Value:
    rolled, standing = _rolled(view), view.public.standing
    if standing and not beats(rolled, standing):
        why = f"You rolled {named(rolled)}, which does not beat {named(standing)}."
        raise Refused(f"{why} {_advice(view)}")
    if text and read_value(text) != rolled:
        raise Refused(f"The truth is {named(rolled)}. {_advice(view)}")
    return rolled


def _announcement(view: MiaView, text: str) -> Value:
    value, standing = read_value(text), view.public.standing
    if value is None:
        raise Refused(f"Name two dice, each from 1 to 6. {_advice(view)}")
    if standing and not beats(value, standing):
        raise Refused(f"You must beat {named(standing)}. {_advice(view)}")
    return value


def _answer(view: MiaView, verb: str, rest: list[str]) -> Answer:
    """An answer may name the claim or the announcer, and then only that one will do."""
    public, answer = view.public, ANSWERS.get(verb)
    claim, advice = public.claims[-1], _answers(public)
    name = view.names[claim.seat]
    theirs = f"{name}'s claim of {named(claim.value)}"
    if answer is None:
        raise Refused(f"First answer {theirs}. {advice}")
    if answer == "believe" and claim.value == MIA:
        raise Refused(f"Nothing beats Mia, so you can't believe it. {advice}")
    if answer == "concede" and claim.value != MIA:
        raise Refused(f"You can only concede to Mia. {advice}")
    ignored = (*_FILLER, name.lower(), f"{name.lower()}'s")
    tails = (" ".join(rest), " ".join(dropwhile(lambda word: word in ignored, rest)))
    if all(tails) and claim.value not in map(read_value, tails):
        raise Refused(f"You can only answer {theirs}. {advice}")
    return answer


def _answers(public: Public) -> str:
    return f"Try {'concede' if public.standing == MIA else 'believe'} or liar."


def _advice(view: MiaView) -> str:
    lowest = f"announce {named(above(view.public.standing)[0])}"
    return f"Try truth, or {lowest}." if _truth_will_do(view) else f"Try {lowest}."
