"""Moves as they are typed, refused and offered. A keep also rolls the rest."""

import re

from moo.gamekit.dice import FACES, Dice, faces, spoken_dice
from moo.gamekit.english import capitalised, listed
from moo.gamekit.keeping import read_dice, without_afterword
from moo.gamekit.phrases import Phrases
from moo.gamekit.turns import less, require_turn
from moo.games.yacht.boxes import DICE, NAMES, Box, open_boxes, points, suggested
from moo.games.yacht.state import Move, Public, YachtView
from moo.rules import Grid, Offer, Pick, Refused, Spot

VERBS = ("roll", "keep", "score")
# In the order of the sheet. A typed line has lost its articles.
_SAID = (
    "ones|1'?s|aces",
    *(f"{faces(face)}|{face}'?s" for face in FACES[1:]),
    "(?:three|3)(?: of)? (?:kind|alike)|3k|trips",
    "(?:four|4)(?: of)? (?:kind|alike)|4k|quads",
    "full ?house|house|fh",
    "(?:small|sm|short|little|low)(?: straight| run)?|run of (?:four|4)|ss",
    "(?:large|lg|long|big|high)(?: straight| run)?|run of (?:five|5)|ls",
    "yacht|yahtzee|yatzy|(?:five|5)(?: of)? (?:kind|alike)",
    "chance|choice",
)
_ANY_BOX = "|".join(_SAID)
_NAMING = [
    re.compile(rf"(?:(?:\d+ |zero |it )?(?:in|on|as|for) |my )?(?:{said})(?: box| please)?")
    for said in _SAID
]
_ROLL = ("", "dice", "again", "now", "please")
_EVERY_DIE = ("all", "5 dice", "five dice", "all 5 dice", "all five", "all five dice", "all again")
_POINTS_NAMED = re.compile(r"^score (\d{1,3}) (?:in|on|as|for) | for (\d{1,3})$")
_ON_THE_MENU = 4
_COLUMNS = 3
PHRASES = Phrases(
    VERBS,
    means={
        r"(?:throw|toss|re-?roll)( .+)?": r"roll\1",
        rf"put (?:it |them )?in ({_ANY_BOX})": r"score \1",
        r"(?:hold|set aside|k) (.+)": r"keep \1",
        rf"(?:take|use|fill|mark|scratch|zero|cross out) ((?:\d+ in )?(?:{_ANY_BOX}))": r"score \1",
    },
    unclear={
        r"hold|stay|stand|pass|done|bank": "To end your turn, type score and a box. Try boxes.",
        # A bare `sixes` may be dice to keep, and `full house` only what the player hopes for.
        "|".join(_SAID[: len(FACES)]): (
            "Type keep before that to roll the other dice, or score to fill the box."
        ),
        _ANY_BOX: "To fill that box, type score before it.",
        r"[1-6](?: ?[1-6]){1,4}": "To set dice aside and roll the rest, type keep before them.",
    },
    lacks={r"jokers?": "jokers"},
)


def parse(view: YachtView, line: str) -> Move:
    public = view.public
    require_turn(view, public.turn)
    verb, _, text = without_afterword(line).partition(" ")
    if not public.dice:
        if verb != "roll":
            raise Refused(f"You have nothing to {verb} until you roll. Try roll.")
        if text not in (*_ROLL, *_EVERY_DIE):
            raise Refused("A turn starts with all 5 dice. Try roll.")
        return ()
    if verb == "score":
        return _as_promised(public, _box(public, text), line)
    if not public.rolls_left:
        raise Refused(f"You have no rolls left. {_try_scoring(public)}")
    return _kept(public, verb, text)


def _kept(public: Public, verb: str, text: str) -> Dice:
    dice = public.dice
    advice = f"Try {command(commonest(dice))}, or roll all."
    if text in (_EVERY_DIE if verb == "roll" else ("none", "nothing")):
        return ()
    # A `roll` from habit, after a keep has already rolled, must not throw good dice away.
    if verb == "roll" and text in _ROLL:
        raise Refused(f"Say which dice to keep, and the rest are rolled. {advice}")
    named = read_dice(text, dice, advice)
    keep = named if verb == "keep" else less(dice, named)
    if keep == dice:
        raise Refused(f"To stop with these dice, fill a box. {_try_scoring(public)}")
    return keep


def _box(public: Public, text: str) -> Box:
    box = next((box for box, naming in enumerate(_NAMING) if naming.fullmatch(text)), None)
    if text in ("straight", "run"):
        raise Refused("There are two. Try score small straight or score large straight.")
    if text in map(str, FACES):  # It may be points, or a kind.
        raise Refused(f"Name the box in words, as in score {faces(int(text))}.")
    if box is None:
        raise Refused(f"Name one box. {_try_scoring(public)}")
    if public.sheet[box] is not None:
        raise Refused(f"You have already filled {NAMES[box]}. {_try_scoring(public)}")
    return box


def _as_promised(public: Public, box: Box, line: str) -> Box:
    """Someone who names other points has misheard the dice, and would lose the box for good."""
    gain, named = points(public.dice)[box], _POINTS_NAMED.search(line)
    if named and int(named[1] or named[2]) != gain:
        raise Refused(f"These dice score {gain} in {NAMES[box]}. {_try_scoring(public)}")
    return box


def _try_scoring(public: Public) -> str:
    commands = map(command, suggested(public.sheet, public.dice)[:2])
    return f"Try {listed(commands, 'or')}."


def offers(view: YachtView) -> tuple[Offer, ...]:
    public, dice = view.public, view.public.dice
    if view.seat != public.turn:
        return ()
    if not dice:
        return (Offer("Roll", "roll"),)
    best, scored = suggested(public.sheet, dice)[:_ON_THE_MENU], points(dice)
    scores = (
        *(
            Offer(f"Score {NAMES[box]}, for {scored[box]}", command(box), menu_only=True)
            for box in best
        ),
        Offer("Score any box", "score", "Which box?", (command(best[0]),), control=_grid(public)),
    )
    if not public.rolls_left:
        return scores
    question, example = f"Which of {spoken_dice(dice)} will you keep?", command(commonest(dice))
    pick = Pick(1, DICE - 1, dice=dice)
    keep = Offer("Keep and roll", "keep", question, (f"{example} and roll",), control=pick)
    return (keep, *scores, Offer("Roll all", "roll all"))


def _grid(public: Public) -> Grid:
    """Each box keeps its place as others are filled."""
    scored = points(public.dice)

    def spot(box: Box) -> Spot:
        answer, (row, column) = f"{NAMES[box]} for {scored[box]}", divmod(box, _COLUMNS)
        return Spot(answer, row + 1, column + 1, label=capitalised(answer))

    return Grid(-(-len(NAMES) // _COLUMNS), _COLUMNS, tuple(map(spot, open_boxes(public.sheet))))


def command(move: Move) -> str:
    if isinstance(move, int):
        return f"score {NAMES[move]}"
    return f"keep {spoken_dice(move)}" if move else "roll all"


def commonest(dice: Dice) -> Dice:
    """A keep of the face that shows most, or the highest of those."""
    face = max(reversed(dice), key=dice.count)
    return (face,) * min(dice.count(face), DICE - 1)


def default(public: Public) -> str:
    return command(suggested(public.sheet, public.dice)[0]) if public.dice else "roll"
