"""Small games, and tables of them."""

from tests.programs.workshop import make
from tests.support.server import ROOT

# Each seat has a secret word. Whoever takes the last of five pebbles wins.
PEBBLES = '''
"""Take one or two.
The last pebble wins.

It is an old game."""
SEATS = 2, 3
def start(names):
    reply = turn({"left": 5, "names": names}, 0, "Five pebbles")
    return {**reply, "tell": {seat: f"Your word is secret{seat}" for seat in range(len(names))}}
def move(state, seat, command):
    state["left"] -= int(command[-1])
    said = f"{state['names'][seat]} takes {command[-1]}"
    if state["left"] == 0:
        return {"state": state, "say": said, "winners": [seat]}
    return turn(state, (seat + 1) % len(state["names"]), said)
def turn(state, seat, said):
    moves = [f"take {n}" for n in (1, 2) if n <= state["left"]]
    prompt = f"{state['left']} left"
    return {"state": state, "say": said, "moves": {seat: moves}, "prompt": {seat: prompt}}
'''

# Everyone votes at once, and whoever is named last wins.
BALLOT = """
def start(names):
    return ask({"names": names, "waiting": list(range(len(names)))})
def move(state, seat, command):
    state["waiting"].remove(seat)
    if state["waiting"]:
        return ask(state)
    return {"state": state, "winners": [state["names"].index(command[5:])]}
def ask(state):
    moves = [f"vote {name}" for name in state["names"]]
    return {"state": state, "moves": {seat: moves for seat in state["waiting"]}}
"""


def answering(start, move="None"):
    return f"def start(names):\n return {start}\ndef move(state, seat, command):\n return {move}"


def board(tavern, rules=PEBBLES, name="Pebbles"):
    return make(tavern, name, "$board", rules=rules)


def begin(tavern, host="Bo", *guests):
    tavern[host].type("setup pebbles")
    for guest in guests or ["Cy"]:
        tavern[guest].type(f"join {host}")
    return tavern[host].type("play")


def type_the_guides_game(client):
    """From creating its board to saving its program, over a socket."""
    lines = (ROOT / "help/programming/making-a-game.txt").read_text().split("```")[1].split("\n")
    for line in lines[1 : lines.index(".") + 1]:
        reply = client.type(line)
    assert reply[-1].startswith("You save"), reply
