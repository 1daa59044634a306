"""Dice games with known rolls."""

import re
from pathlib import Path

from moo.testing.chance import Scripted
from moo.testing.random_play import heard


def played(match, *moves):
    """Each move is a line for whoever is on turn, and perhaps what it rolls: `keep 1: 24446`."""
    for move in moves:
        line, _, faces = move.partition(": ")
        match = match.play(match.waiting_on[0], line, Scripted(map(int, faces)))
    return match


def move_meant(match, line):
    """As the server reads a line: by its verb, or else by what it implies."""
    command = line if line.split()[0].lower() in match.game.verbs else match.implied(line)
    return match.parse(match.waiting_on[0], command)


def transcript(match, *moves):
    """What the first seat types and hears."""
    lines = []
    for move in moves:
        if match.waiting_on == (0,):
            lines.append(f"{match.names[0]}> {move.partition(': ')[0]}")
        match = played(match, move)
        lines += heard(match, 0)
    return lines


def worked_example(key):
    """A help page's example, in the form of a transcript."""
    page = (Path(__file__).parents[2] / "help" / "gadgets" / f"{key}.txt").read_text()
    page = re.sub(r"(\w+) types `(.*)`\.", r"\1> \2", page)
    return [line.removeprefix("> ") for line in page.splitlines() if line.startswith("> ")]
