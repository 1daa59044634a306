"""`partner`: who plays with whom, in a game of pairs."""

from moo.commands.core.command import Call, command
from moo.commands.play.board_matching import require_followed
from moo.commands.play.seating import require_unbegun
from moo.commands.play.terms_parser import beyond_computer, is_computer_word
from moo.model.table import Occupant, Table
from moo.tables.opening.partners import choose_partners
from moo.tables.output.pairs import who_plays_whom
from moo.tables.output.status import who_is_in
from moo.text.english import capitalised
from moo.text.refusal import Refused


@command(
    "partner NAME",
    "partner NAME and NAME",
    "partner",
    summary="Choose who plays with whom, in a game of pairs.",
    gives_way=True,
)
def partner(call: Call) -> None:
    table = require_followed(call)
    if not call.ctx.engine(table.game).in_pairs:
        title = capitalised(call.ctx.title_of(table.game))
        raise Refused(f"{title} is not played in pairs. Type status to hear who is in.")
    if not call.phrase:
        nobody = "Nobody has a partner yet. Type partner and a name."
        call.tell(who_plays_whom(call.ctx, table, call.player_id) or nobody)
        return
    table = require_unbegun(call)
    names = _names(call, table)
    if len(names) != 2:
        raise call.usage_error("A pair is two players.")
    one, other = (_seated(call, table, name) for name in names)
    if one == other:
        raise Refused(f"A pair is two different players. {who_is_in(table, call.player_id)}")
    choose_partners(call.ctx, table, call.player, one, other)


def _names(call: Call, table: Table) -> list[str]:
    """With one name, the other is the player's own."""
    seated = [name.lower() for name in table.names]
    words = call.phrase.replace(",", " ").split()
    words = [word for word in words if word in seated or word not in ("and", "with")]
    if len(words) == 2 and all(is_computer_word(word) and word not in seated for word in words):
        words = [" ".join(words)]  # As in `expert computer`.
    return ["me", *words] if len(words) == 1 else words


def _seated(call: Call, table: Table, typed: str) -> Occupant:
    name = call.player.name.lower() if typed == "me" else typed
    exact = [each for each in table.chairs if each.name.lower() == name]
    computers = [each for each in table.chairs if beyond_computer(typed) in ("", each.level)]
    computers = [each for each in computers if each.level]
    begun = [each for each in table.chairs if each.name.lower().startswith(name)]
    if found := exact or computers or (begun if len(begun) == 1 else []):
        return found[0]
    if is_computer_word(typed.split()[0]):
        raise Refused("No such computer has a seat. The host can type add computer.")
    raise Refused(f"Name someone who has a seat. {who_is_in(table, call.player_id)}")
