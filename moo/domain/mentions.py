"""A player's name in stored sentences: others' notes and recaps, reports and the wizards' log.

A name may be any word, such as `credits`, so it is replaced only where a name would stand.
"""

import re
from functools import partial

from attrs import evolve

from moo.model.records import Player
from moo.model.reserved_names import SOMEONE
from moo.model.world import World

_END = r"(?![\w-])"
_FORMERLY = r"(?:, who was [\w-]+)?"
_IN_NEWS = r"(^|[.!,] | and | because | lost | renamed )"
# Never the first word: whoever acted as a wizard stays answerable by name.
_IN_LOG = (
    r"(^\S+ (?:booted|muted|unmuted|banned|made|granted|teleported|renamed|cleared|looked up"
    r"|started|cancelled) | ban on | report on | password for |, which is |^\S+ \S+ the name )"
)


def deleted_player(id: int) -> str:
    """As wizards hear of one. The number tells one from another."""
    return f"deleted player #{id}"


def rename_mentions(world: World, player: Player, name: str) -> None:
    _in_news(world, player, f"{player.name}{_END}", name)
    _in_log(world, f"{player.name}{_END}", name)


def remove_mentions(world: World, player: Player) -> None:
    names = "|".join((player.name, *player.former_names))
    _in_news(world, player, f"{player.name}{_END}{_FORMERLY}", SOMEONE)
    _in_log(world, f"(?i:{names}){_END}{_FORMERLY}", deleted_player(player.id))
    # These are in a player's own words, and about few people.
    anywhere = re.compile(rf"(?<![\w-])(?:{names}){_END}", re.IGNORECASE)
    for report in [each for each in world.reports if player.id in (each.reporter, each.about)]:
        world.reports.put(evolve(report, reason=anywhere.sub(SOMEONE, report.reason)))


def _in_news(world: World, player: Player, mention: str, name: str) -> None:
    old = player.name
    replaced = partial(re.compile(_IN_NEWS + mention).sub, rf"\g<1>{name}")
    told = [one for one in world.players if old in one.recap or old in " ".join(one.notes)]
    for other in told:
        new = evolve(other, recap=replaced(other.recap), notes=tuple(map(replaced, other.notes)))
        if new != other:
            world.players.put(new)


def _in_log(world: World, mention: str, name: str) -> None:
    pattern = re.compile(_IN_LOG + mention)
    for action in list(world.wizard_actions):
        if (text := pattern.sub(rf"\g<1>{name}", action.text)) != action.text:
            world.wizard_actions.put(evolve(action, text=text))
