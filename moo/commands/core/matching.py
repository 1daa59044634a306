"""Finding the thing or person that some words name."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from moo.commands.core.command import Call
from moo.commands.core.which import Ambiguous, Choice
from moo.domain.speech import require_not_gagged
from moo.model.records import Player, Thing
from moo.text.english import capitalised
from moo.text.names import name_words, searchable, with_beginnings, with_words
from moo.text.nouns import bare, indefinite
from moo.text.numbers import leading_ordinal
from moo.text.refusal import Refused

MOST_LISTED = 8
_BARE_BOARD = ("board", "my board")


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def game(self) -> str: ...


N = TypeVar("N", bound=Named)


def _called(item: Named) -> str:
    return (
        searchable(item.name, *item.aliases) if isinstance(item, Thing) else searchable(item.name)
    )


def fitting(phrase: str, among: Sequence[N]) -> list[N]:
    """A game's exact key beats whole words of a name, which beat their beginnings."""
    typed = name_words(phrase)
    if typed[:1] == ["some"] and not any(" some " in _called(item) for item in among):
        typed = typed[1:] or typed
    if not typed:
        return []
    key = f" {' '.join(word for word in typed if word != 'board')} "
    if by_key := [item for item in among if item.game and searchable(item.game) == key]:
        return by_key
    named = [(_called(item), item) for item in among]
    return (
        with_words(typed, named)
        or with_beginnings(typed, [(name + searchable(item.game), item) for name, item in named])
        or with_words(["".join(typed)], named)  # `notice board` is a noticeboard.
    )


def split_ordinal(phrase: str) -> tuple[int | None, str]:
    """`2.board` and `second board` are both (2, `board`). An owner may come first."""
    first, _, rest = phrase.partition(" ")
    if first == "my" or first.endswith("'s"):
        number, words = leading_ordinal(rest)
        return number, f"{first} {words}".rstrip()
    return leading_ordinal(phrase)


def carried_first(call: Call) -> list[Thing]:
    things_in = call.world.things_in
    return things_in[call.player_id] + things_in[call.player.room]


def room_first(call: Call) -> list[Thing]:
    things_in = call.world.things_in
    return things_in[call.player.room] + things_in[call.player_id]


def find_thing(
    call: Call,
    phrase: str,
    among: Sequence[Thing],
    *preferred: Callable[[Thing], object],
    harmless: bool = False,
) -> Thing | None:
    """The one thing meant. Of several, the preferred come first, and then the player's own.

    If a wrong guess is harmless, a bare `board` is then the last bought, dropped or named.
    """
    # Once the player has chosen from a menu, what they have named since makes no difference.
    it = call.session.it if phrase in ("it", "them") and not call.chosen else None
    if it is not None and (last := [thing for thing in among if thing.id == it]):
        return last[0]
    if phrase == "it":
        phrase = "my board"
    if phrase in call.chosen:
        among = [thing for thing in among if thing.id == call.chosen[phrase]]
    number, words = split_ordinal(phrase)
    fits = _fitting_owner_and_name(call, words, among)
    if number is not None:
        best = fits[number - 1 : number] if number else []
    elif len(best := fits) > 1:
        if words == "board":  # Not scenery that is only called one.
            best = [thing for thing in best if thing.game] or best
        for prefer in preferred:
            best = [thing for thing in best if prefer(thing)] or best
        best = [thing for thing in best if thing.owner == call.player_id] or best
        if harmless and phrase in _BARE_BOARD:
            best = [thing for thing in best if thing.id == call.session.board] or best
    if len(best) > 1:
        raise _which(call, phrase, fits, best)
    if best:
        call.refer_to(best[0])
    return best[0] if best else None


def _fitting_owner_and_name(call: Call, words: str, among: Sequence[Thing]) -> list[Thing]:
    first, _, rest = words.partition(" ")
    owner = call.player if first == "my" else None
    if first.endswith("'s"):
        owner = call.world.player_named.get(first[:-2])
    owned = owner and fitting(rest, [thing for thing in among if thing.owner == owner.id])
    return owned or fitting(words, among)


def _which(call: Call, phrase: str, fits: list[Thing], best: list[Thing]) -> Ambiguous:
    listed, rest = best[:MOST_LISTED], best[MOST_LISTED:]
    some_lie_here = not all(map(call.holds, listed))

    def label(thing: Thing) -> str:
        carried = ", carried" if some_lie_here and call.holds(thing) else ""
        return f"{capitalised(title(call, thing))}{carried}{_hosted(call, thing)}"

    choices = [Choice(label(thing), thing.id) for thing in listed]
    more = f"Or name another, as in {call.verb} {fits.index(rest[0]) + 1}.{phrase}." if rest else ""
    return Ambiguous(phrase, choices, more)


def _hosted(call: Call, thing: Thing) -> str:
    table = call.world.bolted_table(thing.id)
    return f", hosted by {table.host.name}" if table and table.host.player != thing.owner else ""


def title(call: Call, thing: Thing) -> str:
    """`your pig board`, `Bo's pig board` or `a jukebox`."""
    if thing.owner is None:
        return indefinite(thing.name)
    owner = "your" if thing.owner == call.player_id else f"{call.world.players[thing.owner].name}'s"
    return f"{owner} {bare(thing.name)}"


def named_here(call: Call, name: str) -> Player | None:
    """Someone in the room, by their whole name."""
    world = call.world
    player = call.player if name == "me" else world.player_named.get(name)
    here = player and player.id in world.online and player.room == call.player.room
    return player if here else None


def find_person(call: Call, name: str) -> Player | None:
    """Someone in the room, by their name or the start of it."""
    # Bo is never short for Bob, even when Bo is elsewhere.
    if name == "me" or call.world.player_named.get(name):
        return named_here(call, name)
    present = (call.world.players[id] for id in call.world.online_in.ids(call.player.room))
    fits = [player for player in present if name and player.name.lower().startswith(name)]
    if len(fits) > 1:
        names = ", ".join(player.name for player in fits[:MOST_LISTED])
        raise Refused(f"More than one name starts like that: {names}. Type the whole name.")
    return fits[0] if fits else None


def listener_named(call: Call, name: str) -> Player | None:
    """Someone in the room to speak or gesture to. None only if the name is nobody's at all."""
    other = find_person(call, name)
    if other is None and (absent := call.world.player_named.get(name)):
        how = "page" if absent.id in call.world.online else "mail"
        raise Refused(f"{absent.name} is not here. Type {how} {absent.name} WORDS.")
    if other is not None:
        require_not_gagged(call.ctx, call.player, other, "messages")
    return other


def player_named(call: Call, name: str, advice: str = "") -> Player:
    """Anyone at all, by their whole name. Without advice, a refusal gives the command's forms."""
    name = name.lower().rstrip(",:.")
    player = call.player if name == "me" else call.world.player_named.get(name)
    if player is None:
        why = "No player has exactly that name." if name else "Name a player."
        raise Refused(f"{why} {advice}") if advice else call.usage_error(why)
    return player


def players_named(call: Call, typed: str, most: int, advice: str = "") -> list[Player]:
    """`Bo, Cy and Di`, each once."""
    words = typed.lower().replace(",", " ").split()
    names = [word for word in words if word != "and" or call.world.player_named.get(word)]
    if len(names) > most:
        raise Refused(f"Name at most {most} people in one line.")
    named = (player_named(call, name, advice) for name in names or [""])
    return list({player.id: player for player in named}.values())
