"""A club's two evenings. The first is played in another process, which is killed at its end."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from tests.support.server import ROOT
from tests.support.tavern import Tavern

MEMBERS = ("Ada", "Bo", "Cy", "Di", "Eve")


def wins(tavern, winner):
    """At Pig to 30: everyone rolls a 1, and then the winner rolls sixes."""
    id = tavern[winner].client.player
    while True:
        table = tavern.world.table_of.get(id)
        name = table.names[table.match.waiting_on[0]]
        if name == winner and all(each.moved for each in table.chairs):
            break
        tavern.chance.outcomes.append(1)
        tavern[name].type("roll")
    tavern.chance.outcomes += [6] * 5
    tavern[winner].type(*["roll"] * 5, "hold")
    tavern.clock.advance(1)


def all_ready(tavern, *names):
    for name in names:
        tavern[name].type("ready")
    tavern.clock.advance(1)


def draw_in_order(tavern, count):
    tavern.chance.outcomes += [place / 10 for place in range(count)]


def first_evening(folder):
    tavern = Tavern(Path(folder))
    for name in MEMBERS:
        tavern[name]
    tavern.run("""
        Eve> quit
        Ada> club create Night Owls
        Ada> mail Eve Pig tonight, 20 credits. Come!
        Ada> club invite Eve
        (Eve returns)
        Eve: ...mail...club...
        Eve> mail 1
        Eve: ...Ada..."Pig tonight, 20 credits. Come!"
        Eve> club join
    """)
    for name in ("Bo", "Cy", "Di"):
        tavern.run(f"Ada> club invite {name}\n{name}> club join")
    tavern["Ada"].type("tournament new pig 20 club target=30")
    for name in MEMBERS[1:]:
        tavern[name].type("tournament join Ada")
    draw_in_order(tavern, 5)
    tavern.run("""
        Eve> quit
        Ada> tournament start
        Ada: Ada's Pig knockout starts, with 5 players, for 100 credits.
        Ada: Round 1: you have a bye. ...
        (1 minute passes)
        (2 seconds pass)
        Di> tournament
    """)
    wins(tavern, "Bo")
    tavern.run("""
        (2 minutes pass)
        Di: Eve forfeits.
        Di: You go through.
    """)
    all_ready(tavern, "Ada", "Bo", "Di")
    wins(tavern, "Ada")
    all_ready(tavern, "Ada", "Bo")
    wins(tavern, "Ada")
    assert [tavern.credits(name) for name in MEMBERS] == [1080, 980, 980, 980, 980]
    tavern.run("""
        Bo> mail Eve You missed it. A series tomorrow?
        Bo> friend Eve
    """)
    os.kill(os.getpid(), signal.SIGKILL)


def test_a_club_plays_two_evenings_with_a_kill_between_them(tmp_path, open_tavern):
    script = f"from {__name__} import first_evening; first_evening({str(tmp_path / 'data-0')!r})"
    first = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert first.returncode == -signal.SIGKILL, first.stderr

    tavern = open_tavern()
    tavern.clock.advance(24 * 3600)
    tavern.log_in("Ada"), tavern.log_in("Bo")
    assert [tavern.credits(name) for name in MEMBERS] == [1080, 980, 980, 980, 980]
    assert tavern.log_in("Eve").output.heard[-3:] == [
        "While you were away: You forfeit your game in the Pig knockout, and are out.",
        "Ada wins the Pig knockout, and 100 credits.",
        "You have 1 unread message and a friend request from Bo. Type mail or friends.",
    ]
    tavern.run("""
        Eve> friend Bo
        Eve> history Ada
        Eve: Game 3, 23 hours ... ago: Ada beat Bo at Pig, in a tournament.
        Eve> replay 3
        Eve: Ada wins at Pig.
        Eve> tournament new pig 10 series 5 club target=30
        Ada> tournament join Eve
        Bo> tournament join Eve
        Eve> tournament start
    """)
    for winner in ("Eve", "Eve", "Bo", "Eve", "Eve"):
        all_ready(tavern, "Ada", "Bo", "Eve")
        wins(tavern, winner)
    assert [tavern.credits(name) for name in ("Ada", "Bo", "Eve")] == [1070, 970, 1000]
    tavern.run("""
        Bo> leaders pig week
        Bo: 1. Eve...
        Bo: 2. ...
        Bo: 3. ...
        Bo> stats vs Eve
        Bo: ...1 win...4 losses...
        Bo> congratulate Eve
        Eve: Bo congratulates you.
    """)
