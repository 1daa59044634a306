"""What people say at a table, when it does not start with one of the game's verbs."""

import re
from collections.abc import Mapping

from attrs import field, frozen

from moo.gamekit.english import plain
from moo.rules import Refused

_COURTESY = re.compile(
    r"^(?:(?:ok|okay|please|let's|i'll|i will|i want to|i'd like to|i) )+| please$"
)

# For `means`, in the games of bluff. A name or a bid goes along, for the game's parser to check.
CHALLENGES = {
    r"(?:challenge|doubt)(?: it| that| you| him| her| them)?": "liar",
    r"(?:challenge|doubt) (.+)": r"liar \1",
    r"(?:you're|youre|your|you are|you|(?:he|she)(?:'s| is)) (?:liar|lying|bluffing|lie)": "liar",
    r"(\S+)(?:'s| is) (?:liar|lying|bluffing)": r"liar \1",
    r"that's lie|don't believe (?:it|that|you|him|her|them)|bullshit|bs|cheat|dudo": "liar",
}
# For `lacks`, in the games of chips.
MORE_CHIPS = {r"re-?buy|add-?on|top up|more chips": "rebuys"}


@frozen
class Phrases:
    """Each key is a pattern for a plain line, less courtesies such as `I'll` and `please`."""

    verbs: tuple[str, ...]
    # The whole line, and the command that it stands for.
    means: Mapping[str, str] = field(factory=dict)
    # The whole line, which could be more than one move, and what to type instead.
    unclear: Mapping[str, str] = field(factory=dict)
    # How the line starts, and what it asks for that other tables have.
    lacks: Mapping[str, str] = field(factory=dict)

    def command(self, line: str) -> str | None:
        """For `Game.implied`."""
        said = _COURTESY.sub("", plain(line).rstrip("!").replace(", ", " "))
        for pattern, command in self.means.items():
            if found := re.fullmatch(pattern, said):
                return found.expand(command).strip()
        for pattern, advice in self.unclear.items():
            if re.fullmatch(pattern, said):
                raise Refused(advice)
        for pattern, what in self.lacks.items():
            if re.match(rf"(?:{pattern})(?: |\??$)", said):
                raise Refused(f"This table does not have {what}. Type play for your moves.")
        return said if said.partition(" ")[0] in self.verbs else None
