"""What builders and programmers have stored. Every release must open it, and run it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from moo.sandbox.monty import MontySandbox
from tests.support.sandbox import Untimed


def test_its_things_programs_timers_drafts_and_games_go_on(tmp_path, open_tavern):
    (tmp_path / "data-0").mkdir()
    with closing(sqlite3.connect(tmp_path / "data-0" / "world.db")) as db:
        db.executescript(Path(__file__).with_name("with_programs.sql").read_text())
    with closing(MontySandbox()) as sandbox:
        tavern = open_tavern(sandbox=Untimed(sandbox))
        tavern.run("""
            Ada> read letter
            Ada: It reads, "The key is in the chest."
            (5 seconds pass)
            Ada: From the parrot: It goes back to sleep.
            Ada> ring bell
            Ada: From the bell: Clang number 2.
            Ada> ring gong
            Ada: From the gong: Clang number 1.
            Ada> @list gong:strike
            Ada: 1: if True
            Ada> north
            Ada: That way is locked. It needs a brass key.
            Wiz> north
            Wiz: You are in The Strongroom.
            Ada: Leaving: Wiz ducks through the low door.
            Bo> read noticeboard
            Bo: Wiz wrote, "Welcome all."
            Cy> hand
            Cy: Hunch: Your die shows 5.
            Cy> guess 6
            Cy: You win at Hunch!
        """)
