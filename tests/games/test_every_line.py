"""All that anyone hears in random play of every game, through the whole server, is fit to hear."""

import re
from random import Random

import pytest

from moo.games import discover
from moo.testing.random_play import names
from moo.text.english import plural
from tests.support.matches import traits_of
from tests.support.tables import set_up

STEPS = 80  # At least, of each game.
TURN = "It's your turn."
NOUNS = (
    *("chip", "credit", "point", "life", "die", "card", "hand", "round", "spin", "roll", "bet"),
    *("win", "pot", "player", "other", "computer", "second", "minute", "time", "turn", "line"),
    *("one", "two", "three", "four", "five", "six"),
)
QUERIES = (
    *("status", "dice", "hand", "turn", "scores", "pot", "board", "cups", "bid", "odds", "hint"),
    *("hand spades", "trick", "last trick", "sheet", "score"),
    *("rules", "options", "tables", "time", "time more", "last", "last 3", "credits"),
)
WRONG = ("", "0", "1", "1 1", "99999", "2.5", "banana", "1 on 99")
VERBOSITIES = ("brief", "normal", "full")

_MENU_LINE = re.compile(r"\[\d+\] (?=\w)")
_SOME_MORE = r"(?:more |other )?"
LINE_FAULTS = {
    "not plain ASCII": r"[^ -~]",
    "a decorative symbol": r"[][*#_|~^<>{}\\/+&%$`]|(?<!\w)[-=]|[-=](?!\w)|\d-\d|[.,:;!?]{2}",
    "a wrong plural": (
        rf"(?<![\d,.])\b1 {_SOME_MORE}(?:{'|'.join(map(plural, NOUNS))})\b"
        rf"|\b(?!1 )\d[\d,]*(?<!,) {_SOME_MORE}(?:{'|'.join(NOUNS)})\b(?! \w+s\b)"
        r"|\(s\)|\b(?:dies|dices|lifes|sixs)\b|\b[Tt]here are 1 |\bYou (?:is|has|was)\b"
    ),
    "a card abbreviation": r"\b(?!As [a-z])(?:10|[2-9TJQKA])[shdcSHDC]\b|\b[TJQKA] of\b",
    "stray spaces": r"^ | $|  | [.,:;!?]",
    "a value that was never worded": r"\bNone\b|\bTrue\b|\bFalse\b|\w\(",
}


def faults_in(write):
    """What is wrong with the lines that one person is sent at once."""
    for line in write:
        text = _MENU_LINE.sub("", line, count=1) if _MENU_LINE.match(line) else line
        for fault, pattern in LINE_FAULTS.items():
            if re.search(pattern, text):
                yield fault, line
        is_prompt = line.endswith(":") and line is write[-1]
        if text == line and not is_prompt and not re.search(r"\w[.!?]$", line):
            yield "blank or unfinished", line
    if any(line.startswith(TURN) for line in write[:-1]):
        yield "a turn line that is not last", " / ".join(write)


def record(output, writes):
    flush = output.flush

    def recording():
        before = len(output.heard)
        flush()
        writes.append(output.heard[before:])

    output.flush = recording


def play_one(tavern, game, seats, random):
    people = [tavern[name] for name in names(seats)]
    host, watcher = people[0], tavern["Wes"]
    options = " ".join(f"{name}={value}" for name, value in traits_of(game).options.items())
    host.type("give board to Wes")  # Her first one, which could be taken for the new one.
    set_up(tavern, game.key, *names(seats), terms=f"{random.choice((0, 1, 20))} {options}")
    watcher.type("watch Ada")
    for person in (*people, watcher):
        verbosity = random.choice(VERBOSITIES)
        assert verbosity in person.type(f"@verbosity {verbosity}")[-1].lower()
    if seats < 3:
        host.type("add computer")
    host.type("play")
    assert watcher.state["phase"] == "playing"
    steps = 0
    while watcher.state["phase"] == "playing":
        steps += 1
        assert steps < 5000
        meddle(tavern, game, random.choice((*people, watcher)), random)
        waiting = [
            person for person in people if person.state["you"] in watcher.state["waiting_on"]
        ]
        if waiting:
            move(random.choice(waiting), random)
        else:
            tavern.clock.advance(5)
    return steps


def meddle(tavern, game, person, random):
    luck = random.random()
    if luck < 0.5:
        person.type(random.choice(QUERIES))
    elif luck < 0.7:
        person.type(f"{random.choice(game.verbs)} {random.choice(WRONG)}")
    elif luck < 0.74:
        tavern.clock.advance(121)
    elif luck < 0.755 and person.state["you"]:
        person.type("leave")
        person.type("yes")


def move(person, random):
    command = random.choice(person.state["moves"])
    if random.random() < 0.8:
        person.type(command)
        return
    before = person.state
    numbers = [line[1] for line in person.type("play") if _MENU_LINE.match(line)]
    person.type(random.choice(numbers))
    if person.state == before:
        person.type(command.partition(" ")[2])
        person.type("@abort")


@pytest.mark.parametrize("game", discover().values(), ids=discover())
def test_all_that_is_heard_in_random_play_is_fit_to_hear(open_tavern, game):
    random, writes, steps = Random(0), [], 0
    sizes = [game.fewest_seats, min(game.most_seats or 7, 7)]
    while steps < STEPS or sizes:
        seats = sizes.pop() if sizes else max(game.fewest_seats, 3)
        tavern = open_tavern()
        for name in (*names(seats), "Wes"):
            record(tavern[name].output, writes)
        steps += play_one(tavern, game, seats, random)
    faults = {fault for write in set(map(tuple, writes)) for fault in faults_in(write)}
    assert not faults, "\n".join(map(str, sorted(faults)))
    heard = "\n".join(line for write in writes for line in write)
    for proof in (TURN, "[1] ", "time is up.", "Try "):
        assert proof in heard


@pytest.mark.parametrize(
    ("fault", "lines"),
    {
        "not plain ASCII": ["Bo\u2019s turn.", "Ace of \u2660.", "Bo\tbids.", "\x1bBo bids."],
        "a decorative symbol": [
            "*** Bo wins.",
            "--- Round 2.",
            "Bo | 4.",
            "Bet 1-18.",
            "Wait... go.",
        ],
        "a wrong plural": [
            *("You have 1 chips.", "Bo wins 2 chip.", "Cy has 1 lives.", "Only 1 dice."),
            *("Bo bids 1 fives.", "Bo bids 11 five.", "Bo has 1,001 chip.", "You have 0 point."),
            *("It needs 1 more players.", "You have 2 die.", "Pay 2 credit(s)."),
        ],
        "a card abbreviation": ["You hold As.", "Flop: Td.", "Bo shows 10H.", "The K of clubs."],
        "stray spaces": [" Bo bids.", "Bo  bids.", "Bo bids , then."],
        "a value that was never worded": ["None wins.", "Bo bids Bid(4) now."],
        "blank or unfinished": ["", "Bo bids 4 fives", "Bo has 3,", "You have .", "Bo holds:"],
        "a turn line that is not last": [TURN, f"{TURN} Bo bid 4 fives."],
    }.items(),
)
def test_each_check_catches_a_planted_line(fault, lines):
    for line in lines:
        assert fault in dict(faults_in([line, f"{TURN} You have 1 life."])), line


def test_good_lines_pass():
    menu = ["[1] Call liar", "[2] Bid 1 six", "Enter your selection:"]
    news = ["Bo has 1,001 chips and 21 dice.", "As dealer, Cy pays 2 to 1.", "Try timer=off."]
    assert list(faults_in(menu)) == list(faults_in([*news, TURN])) == []
