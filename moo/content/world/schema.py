"""What the world files say. The fields of each class are the keys of a section."""

from collections.abc import Mapping
from typing import Any

from attrs import Attribute, Factory, field, frozen

from moo.model.records import Goods
from moo.rules.game import MOST_PRICE
from moo.text.english import sentence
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


def _sane(_: Any, attribute: "Attribute[int]", price: int) -> None:
    if not 1 <= price <= MOST_PRICE:
        raise ValueError(f"{attribute.name} must be from 1 to {MOST_PRICE:,}, not {price:,}")


def _well_worded(_: Any, attribute: "Attribute[str]", wording: str) -> None:
    if mistake := mistake_in(wording, has_target=attribute.name == "target"):
        raise ValueError(f"{attribute.name} {mistake}")


@frozen
class ThingPlan:
    name: str = field(converter=single_spaced, validator=[_readable, _no_article])
    description: str = field(converter=_prose, validator=_readable)


@frozen
class GoodsPlan(ThingPlan):
    price: int = field(validator=_sane)
    game: str = field(default="", converter=_key)
    starter: bool = False


@frozen
class ExitPlan:
    to: str = field(converter=_key)
    aliases: tuple[str, ...] = field(default=(), converter=_keys)


@frozen
class RoomPlan:
    name: str = field(converter=single_spaced, validator=_readable)
    description: str = field(converter=_prose, validator=_readable)
    exits: Mapping[str, ExitPlan] = Factory(dict)  # By name.
    stock: tuple[str, ...] = field(default=(), converter=_keys)
    scenery: Mapping[str, ThingPlan] = Factory(dict)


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
