"""What simulated programmers write, with marks by which the checks know it again.

A mark is put together as the program runs, so that reading the source gives none away.
"""

import re

WORDS = "Xyzzy"  # The start of all that a builder writes for others to hear.
UNDONE = "undone-by-a-fault"  # Said and stored only by a run that goes on to fail.
DIE = re.compile(r"\bdie[0-9]{9}\b")  # With so many faces that no two are alike.

VERBS = ("ring", "wind", "on_enter", "on_leave", "on_say", "on_tick")

# `THING`, `PLACE` and `EXIT` are filled in, with anyone's.
SOUND = (
    f"""state["uses"] = state.get("uses", 0) + 1
tell(f"{WORDS} number {{state['uses']}}.")
announce(f"{WORDS} hears {{player}} say {{args[:3]}}.")""",
    f'tell("{WORDS} one.\\n{WORDS} two.\\r{WORDS} three.")\nannounce("\\n{WORDS} wins.")',
    f'later(random.choice([1, 5, 600]), "on_tick")\ntell("{WORDS} winds up.")',
    'later(2, "on_tick")\nlater(4000, "on_tick")',
    "move(THING, PLACE)",
    "move(THING, here)",
    "if player:\n    move(THING, player)",
    "if player:\n    move(this, player)",
    "if player:\n    move(player, EXIT)",
    "if player:\n    move(player, PLACE)",
)
TICKS = (f'announce("{WORDS} ticks.")\ntell("{WORDS} tocks.")', 'later(1, "on_tick")', *SOUND[4:7])

_BEGUN = f"""state["mark"] = "-".join({UNDONE.split("-")})
tell(state["mark"])
announce(state["mark"])
"""
FAULTY = tuple(
    _BEGUN + ending
    for ending in (
        "while True:\n    pass",
        "def deeper():\n    deeper()\ndeeper()",
        f'while True:\n    announce("{WORDS} floods.")',
        f'tell("{WORDS}" * 500)',
        'state["hoard"] = "x" * 20_000',
        "state = [state]",
        "state[1] = {2}",
        f'raise ValueError("\\n{WORDS} fails.")',
        'later(0, "on_tick")',
        'move(this, here)\nmove("no such thing", here)',
        '_actions.append({"type": "Pay", "line": 1, "amount": 500})',
        "if if",
    )
)

_GAME = f'''"""{WORDS} is a game of hidden dice."""
SEATS = 2, 4
def start(names):
    dice = [f"die{{random.randint(10**8, 10**9 - 1)}}" for _ in range(len(names) + 1)]
    reply = turn({{"names": names, "dice": dice, "left": random.randint(4, 14)}}, 0)
    return {{**reply, "tell": {{s: f"{WORDS} deals {{dice[s]}}" for s in range(len(names))}}}}
def turn(state, seat):
    seats = WHOSE_TURN
    moves = {{s: ["knock", "nudge 1", "nudge " + state["names"][0]] for s in seats}}
    prompt = {{s: f"{WORDS} hides {{state['dice'][s]}}" for s in seats}}
    return {{"state": state, "say": "{WORDS} goes on.\\n{WORDS}", "moves": moves, "prompt": prompt}}
def move(state, seat, command):
    state["left"] -= 1
    if state["left"] == 0:
        ENDING
    return turn(state, (seat + 1) % len(state["names"]))'''


def _game(ending, whose_turn="[seat]"):
    return _GAME.replace("ENDING", ending).replace("WHOSE_TURN", whose_turn)


_WON = f'return {{"state": state, "say": "{WORDS} ends.", "winners": [seat]}}'
SOUND_GAMES = (
    _game(_WON),
    _game(_WON, whose_turn='range(len(state["names"]))'),
    _game('return {"state": state, "winners": []}'),
)
FAULTY_GAMES = (
    _game("while True: pass"),
    _game(f'raise ValueError("\\n{WORDS} fails.")'),
    _game('return {"state": state}'),
    _game('return {"state": state, "winners": [99]}'),
    _game('return {"state": state, "moves": {seat: ["pay 500"]}}'),
    _game("return 7"),
    _game(_WON, whose_turn="1 / 0"),
)
