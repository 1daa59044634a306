"""The names that a verb's program sees, which are public, and what comes back from it.

A program changes nothing as it runs. It only lists what it wants, and the server checks the list.
"""

from msgspec import Struct

from moo.sandbox import values

MOST_ACTIONS = 12

PRELUDE = f"""{values.PRELUDE}
class Object:
    def __init__(self, id, name):
        self.id = id
        self.name = name

    def __repr__(self):
        return self.name

    def __eq__(self, other):
        return isinstance(other, Object) and other.id == self.id

this, player, here = [each and Object(each[0], each[1]) for each in _given["objects"]]
state = _json.loads(_given["state"])
args = _given["args"]
_actions = []

def _do(type, **fields):
    if len(_actions) >= {MOST_ACTIONS}:
        raise RuntimeError("it may tell, announce, move and later {MOST_ACTIONS} times in all")
    _actions.append({{"type": type, "line": _line[0], **fields}})

def _named(what):
    return what.id if isinstance(what, Object) else what

def tell(text):
    _do("Tell", text=str(text))

def announce(text):
    _do("Announce", text=str(text))

def move(what, where):
    if what is None or where is None:
        raise ValueError("move was given None. Nobody is there to be the player")
    _do("Move", what=_named(what), where=_named(where))

def later(seconds, verb):
    _do("Later", seconds=seconds, verb=verb)

def _result():
    if not isinstance(state, dict):
        raise TypeError("state must stay a dict")
    return _json.dumps({{"state": _stored(state), "actions": _actions}}, ensure_ascii=False)
"""

FOR_EXPRESSIONS = f"""{PRELUDE}
def _shown(value):
    if _actions:
        raise RuntimeError("only a verb can tell, announce, move or later")
    return repr(value)
"""


class Action(Struct, tag=True):
    line: int


class Tell(Action):
    text: str


class Announce(Action):
    text: str


class Move(Action):
    what: int | str
    where: int | str


class Later(Action):
    seconds: float
    verb: str


class Wanted(Struct):
    state: str
    actions: list[Tell | Announce | Move | Later]
