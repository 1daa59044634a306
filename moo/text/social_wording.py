"""A social's one wording, such as `{tip|tips} {their} hat to {name}`, as each listener hears it."""

import re
from typing import NamedTuple

from moo.text.english import listed, sentence
from moo.text.pronouns import THEY, YOU, Pronouns

_BLANK = re.compile(r"\{([^{}]*)\}")
_VERB = re.compile(r"[^|]*\w[^|]*\|[^|]*\w[^|]*")
_FOR_ACTOR = ("them", "their", "themself")
_FOR_TARGET = ("name", "name's")


class Person(NamedTuple):
    name: str
    pronouns: Pronouns = THEY


LISTENER = Person("you", YOU)


def worded(wording: str, actor: Person, target: Person | None = None) -> str:
    blanks = {blank: getattr(actor.pronouns, blank) for blank in _FOR_ACTOR}
    if target == actor:
        blanks |= {"name": actor.pronouns.themself, "name's": f"{actor.pronouns.their} own"}
    elif target:
        blanks |= {
            "name": target.name,
            "name's": "your" if target == LISTENER else f"{target.name}'s",
        }

    def filled(found: re.Match[str]) -> str:
        own, is_verb, others = map(str.strip, found[1].partition("|"))
        if is_verb:
            return own if actor == LISTENER else others
        return str(blanks[own.lower()])

    return sentence(f"{'You' if actor == LISTENER else actor.name} {_BLANK.sub(filled, wording)}")


def mistake_in(wording: str, *, has_target: bool) -> str:
    """What is wrong with it, to follow its name. Empty if nothing is."""
    if {"{", "}"} & set(_BLANK.sub("", wording)):
        return "has a curly bracket without its partner"
    blanks = [blank.strip().lower() for blank in _BLANK.findall(wording)]
    allowed = (*_FOR_ACTOR, *_FOR_TARGET) if has_target else _FOR_ACTOR
    for blank in blanks:
        if blank not in allowed and not _VERB.fullmatch(blank):
            choices = listed([f"{{{each}}}" for each in (*allowed, "smile|smiles")], "or")
            return f"cannot have {{{blank}}}. Use {choices}"
    if not any(map(_VERB.fullmatch, blanks)):
        return "needs its verb in both forms, as in {smile|smiles}"
    if has_target and set(blanks).isdisjoint(_FOR_TARGET):
        return "needs {name} or {name's}, for the person whom it is aimed at"
    return ""
