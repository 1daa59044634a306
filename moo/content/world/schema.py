"""What the world files say. The fields of each class are the keys of a section."""

from collections.abc import Iterable, Mapping
from typing import Any, get_args

from attrs import Attribute, Factory, field, frozen

from moo.model.records import Goods
from moo.model.settings import in_range
from moo.model.traits import Kind
from moo.rules.game import MOST_PRICE
from moo.text.english import listed, sentence
from moo.text.social_wording import mistake_in
from moo.text.typed import ARTICLES, safe, single_spaced


def _prose(text: str) -> str:
    line = single_spaced(text)
    return line and sentence(line)


def _key(text: str) -> str:
    return text.strip().lower()


def _keys(texts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(_key, texts))


def _readable(_: Any, attribute: "Attribute[str]", text: str) -> None:
    if safe(text) != text:
        raise ValueError(f"{attribute.name} holds a control character or an invisible one")
    if not any(map(str.isalnum, text)):
        raise ValueError(f"{attribute.name} has no words in it")


def _no_article(_: Any, attribute: "Attribute[str]", name: str) -> None:
    first = name.split()[0]
    if first.lower() in ARTICLES:
        raise ValueError(f'{attribute.name} must not start with "{first}": the server adds that')


def _well_worded(_: Any, attribute: "Attribute[str]", wording: str) -> None:
    if mistake := mistake_in(wording, has_target=attribute.name == "target"):
        raise ValueError(f"{attribute.name} {mistake}")


def _proses(texts: Mapping[str, str]) -> dict[str, str]:
    return {name: _prose(text) for name, text in texts.items()}


def _all_readable(_: Any, attribute: "Attribute[Any]", texts: Iterable[str]) -> None:
    for text in texts.values() if isinstance(texts, Mapping) else texts:
        _readable(_, attribute, text)


def _lines(texts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(single_spaced, texts))


def _a_kind(_: Any, attribute: "Attribute[str]", kind: str) -> None:
    if kind not in get_args(Kind):
        raise ValueError(f"{attribute.name} must be {listed(get_args(Kind), 'or')}")


@frozen
class ThingPlan:
    name: str = field(converter=single_spaced, validator=[_readable, _no_article])
    description: str = field(converter=_prose, validator=_readable)


@frozen
class SceneryPlan(ThingPlan):
    aliases: tuple[str, ...] = field(default=(), converter=_keys, validator=_all_readable)
    kind: str = field(default="thing", converter=_key, validator=_a_kind)
    inside: str = field(default="", converter=_key)  # A container in the same room.
    lock: str = ""
    lines: tuple[str, ...] = field(default=(), converter=_lines, validator=_all_readable)
    messages: Mapping[str, str] = field(factory=dict, converter=_proses, validator=_all_readable)
    verbs: Mapping[str, str] = Factory(dict)


@frozen
class GoodsPlan(ThingPlan):
    price: int = field(validator=in_range(1, MOST_PRICE))
    game: str = field(default="", converter=_key)
    starter: bool = False


@frozen
class ExitPlan:
    to: str = field(converter=_key)
    aliases: tuple[str, ...] = field(default=(), converter=_keys)
    lock: str = ""
    messages: Mapping[str, str] = field(factory=dict, converter=_proses, validator=_all_readable)


@frozen
class RoomPlan:
    name: str = field(converter=single_spaced, validator=_readable)
    description: str = field(converter=_prose, validator=_readable)
    exits: Mapping[str, ExitPlan] = Factory(dict)  # By name.
    stock: tuple[str, ...] = field(default=(), converter=_keys)
    scenery: Mapping[str, SceneryPlan] = Factory(dict)
    details: Mapping[str, str] = field(factory=dict, converter=_proses, validator=_all_readable)
    verbs: Mapping[str, str] = Factory(dict)


@frozen
class SocialPlan:
    alone: str = field(converter=single_spaced, validator=[_readable, _well_worded])
    target: str = field(converter=single_spaced, validator=[_readable, _well_worded])
    aliases: tuple[str, ...] = field(default=(), converter=_keys)


@frozen
class WorldFile:
    rooms: Mapping[str, RoomPlan] = Factory(dict)
    goods: Mapping[str, GoodsPlan] = Factory(dict)
    socials: Mapping[str, Mapping[str, SocialPlan]] | None = None  # By group, and then by name.


@frozen
class Social:
    name: str
    group: str
    alone: str
    target: str


@frozen
class WorldPlan:
    """All the world files together."""

    rooms: Mapping[str, RoomPlan]
    goods: Mapping[str, Goods]
    socials: Mapping[str, Social] = Factory(dict)  # By name and by alias.
