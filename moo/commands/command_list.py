"""`commands`: the words that a player can type, in the groups that the help has them in."""

from moo.commands.core.command import Call, command
from moo.tables.output.status import followed_by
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
    player = call.player
    groups: dict[str, list[str]] = {}
    category_of = {topic.title.lower(): topic.category for topic in call.services.help.topics}
    for word, known in sorted(call.services.commands.items(), key=lambda item: item[0].lstrip("@")):
        if word == known.name and known.allows(player):
            groups.setdefault(category_of.get(word, "others"), []).append(word)
    return _words_of_game(call) | dict(sorted(groups.items()))


def _words_of_game(call: Call) -> dict[str, list[str]]:
    table = followed_by(call.ctx, call.player_id)
    if not (table and table.match):
        return {}
    moves = table.verbs_for(call.player_id) if call.player_id in table.seated else ()
    groups = {"moves": moves, "questions": table.match.game.query_words}
    return {group: list(words) for group, words in groups.items() if words}
