"""`commands`: the words that a player can type, in the groups that the help has them in."""

from moo.commands.core.command import Call, command
from moo.text.english import capitalised, listed
from moo.text.refusal import Refused


@command(
    "commands", "commands GROUP", summary="List the commands that you can use.", gives_way=True
)
def list_commands(call: Call) -> None:
    groups = _groups(call)
    if call.phrase and call.phrase not in groups:
        raise Refused(f"There is no such group. Type commands and {listed(groups, 'or')}.")
    for group in [call.phrase] if call.phrase else groups:
        call.tell(f"{capitalised(group)}: {listed(groups[group])}.")
    call.tell("Type help and any of them.")


def _groups(call: Call) -> dict[str, list[str]]:
    player, table = call.player, call.world.table_of.get(call.player_id)
    groups = {"moves": list(verbs)} if table and (verbs := table.verbs_for(player.id)) else {}
    category_of = {topic.title.lower(): topic.category for topic in call.services.help.topics}
    for word, known in sorted(call.services.commands.items(), key=lambda item: item[0].lstrip("@")):
        if word == known.name and known.allows(player):
            groups.setdefault(category_of.get(word, "others"), []).append(word)
    return dict(sorted(groups.items(), key=lambda item: (item[0] != "moves", item[0])))
