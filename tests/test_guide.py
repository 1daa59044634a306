"""Every example in the guide is typed, in order, on the real sandbox."""

import re
from contextlib import closing
from inspect import cleandoc
from pathlib import Path

from moo.sandbox.monty import MontySandbox

ROOT = Path(__file__).parent.parent
PAGES = ("building/building-guide", "programming/first-program", "programming/making-a-game")

# What each example makes its reader hear, with no line left out. `...` is anything in a line.
HEARD = (
    """
    You dig the room The Cabin (#...).
    It has no exits yet....
    You are in The Cabin.
    There are no exits....
    You describe the room The Cabin (#...).
    Players can now type look porthole.
    You look at the porthole. Stars drift past, very slowly.
    """,
    """
    You create the thing letter ...
    You write on your letter.
    You drop your letter.
    It reads, "The key is in the chest."
    """,
    """
    You create the thing sea chest ...
    You drop your sea chest.
    You create the thing brass key ...
    You open the sea chest. It is empty.
    You put your brass key in the sea chest.
    You close the sea chest.
    """,
    """
    You dig the room The Strongroom (#...).
    You dig the exit north (#...) from The Cabin to The Strongroom.
    You dig the exit south (#...) from The Strongroom to The Cabin.
    You lock the exit north (#...). Who can go through: whoever carries the brass key (#...).
    Set. It sounds like this: That way is locked. It needs a brass key.
    Set. It sounds like this: Leaving: Ada ducks through the low door.
    """,
    """
    That way is locked. It needs a brass key.
    You open the sea chest. It holds your brass key.
    You pick up your brass key.
    You are in The Strongroom.
    Exits: south.
    You are in The Cabin. A captain's cabin that smells of tar. There is one porthole.
    You see your letter and your sea chest.
    Exits: north.
    You put your brass key in the sea chest.
    You close the sea chest.
    """,
    """
    You create the thing bell ...
    You drop your bell.
    You add the verb ring ...
    Type the program for bell:ring....
    You save bell:ring, with 3 lines.
    From the bell: Dong number 1.
    """,
    """
    1: state["rings"] = ...
    2: tell(f"Dong ...
    3: announce(...
    Line 2: tell(f"Clang ...
    You save bell:ring, with 3 lines.
    You set rings ...
    From the bell: Clang number 1.
    """,
    """
    You create the thing parrot ...
    You drop your parrot.
    Type the program for parrot:on_say....
    You save parrot:on_say, with 5 lines.
    Type the program for parrot:on_yawn....
    You save parrot:on_yawn, with 1 line.
    You say, "Hello, parrot."
    From the parrot: Hello, Ada! Ask me about the key!
    You say, "Parrot, where is the key?"
    From the parrot: Try the chest! Try the chest!
    From the parrot: It goes back to sleep.
    """,
    """
    You create the thing Hunch board ...
    Type the program for Hunch board:rules....
    You save Hunch board:rules, with 21 lines.
    Cog, a normal computer player, joins.
    ...Hunch begins as a friendly game, with you and Cog.
    ...Hunch: Your die shows ...
    It's your turn. ...You have a ... Guess the total....
    ...Hunch: Ada guesses 7, and is ...
    """,
)


def examples(path):
    return re.findall(r"^```\w*\n(.*?)\n```$", path.read_text(encoding="utf-8"), re.M | re.S)


def in_help():
    return [each for page in PAGES for each in examples(ROOT / "help" / f"{page}.txt")]


def test_each_example_does_what_the_guide_says(open_tavern):
    with closing(MontySandbox()) as sandbox:
        tavern = open_tavern(sandbox=sandbox)
        ada = tavern["Ada"]
        tavern["Wiz"].type(f"@claim {tavern.app.claim_code}", "@programmer Ada")
        for example, expected in zip(in_help(), HEARD, strict=True):
            before = len(ada.output.heard)
            for line in example.splitlines():
                ada.type(line)
                tavern.clock.advance(5)
            heard = ada.output.heard[before:]
            for place, line in enumerate(cleandoc(expected).splitlines()):
                pattern = ".*".join(map(re.escape, line.split("...")))
                assert re.fullmatch(pattern, heard[place]), heard


def test_the_docs_have_the_same_examples_as_the_help():
    assert examples(ROOT / "docs" / "guide.md") == in_help()
