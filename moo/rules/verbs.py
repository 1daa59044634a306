"""English verbs, as they follow a name."""

import re
from functools import lru_cache

_IRREGULAR = {
    **{"be": "is", "are": "is", "were": "was", "have": "has"},
    **{"aren't": "isn't", "weren't": "wasn't", "haven't": "hasn't", "don't": "doesn't"},
    **{"quiz": "quizzes", "solo": "solos", "stomach": "stomachs"},
}
_UNCHANGED = frozenset(
    {
        "can",
        "cannot",
        "could",
        "did",
        "had",
        "may",
        "might",
        "must",
        "shall",
        "should",
        "will",
        "would",
    }
)


@lru_cache(maxsize=256)  # Each listener to a move needs the same verb.
def third_person(phrase: str) -> str:
    """`passes`, `tries`, `sits out`: the first word is the verb."""
    verb, space, rest = phrase.partition(" ")
    return _inflected(verb) + space + rest


def _inflected(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb in _UNCHANGED or verb.endswith("n't"):
        return verb
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return verb + ("es" if re.search(r"([sxz]|[cs]h|[^aeiou]o)$", verb) else "s")
