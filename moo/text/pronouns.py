"""The pronouns that a player may choose."""

from typing import NamedTuple


class Pronouns(NamedTuple):
    they: str
    them: str
    their: str
    themself: str

    def __str__(self) -> str:
        return f"{self.they}, {self.them if self.them != self.they else self.their}"


YOU = Pronouns("you", "you", "your", "yourself")
THEY = Pronouns("they", "them", "their", "themself")
# The keys are stored.
PRONOUNS = {
    "she": Pronouns("she", "her", "her", "herself"),
    "he": Pronouns("he", "him", "his", "himself"),
    "they": THEY,
    "it": Pronouns("it", "it", "its", "itself"),
    "e": Pronouns("e", "em", "eir", "emself"),
    "xe": Pronouns("xe", "xem", "xyr", "xemself"),
    "ze": Pronouns("ze", "zir", "zir", "zirself"),
}

_GENDERS = {
    **dict.fromkeys(("female", "woman", "f"), "she"),
    **dict.fromkeys(("male", "man", "m"), "he"),
    **dict.fromkeys(("plural", "neutral", "nonbinary", "non-binary"), "they"),
    **{"neuter": "it", "spivak": "e"},
}
# Each word of a set names it, and so do the genders that other MOOs ask for.
KEY_BY_WORD = {word: key for key, forms in PRONOUNS.items() for word in forms} | _GENDERS
