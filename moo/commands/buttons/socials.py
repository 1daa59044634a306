"""Buttons for the commonest socials, if this world has them."""

from moo.commands.core.buttons import Button, Section
from moo.commands.core.command import Call

_IN_THE_LOBBY = {"wave": "Wave", "smile": "Smile", "laugh": "Laugh", "cheer": "Cheer"}


def social_section(call: Call) -> Section:
    has_company = len(call.world.online_in.ids(call.player.room)) > 1
    return Section(
        "socials", "Socials", buttons=_buttons(call, _IN_THE_LOBBY if has_company else {})
    )


def good_game_buttons(call: Call) -> tuple[Button, ...]:
    return _buttons(call, {"gg": "Say good game"})


def _buttons(call: Call, labels: dict[str, str]) -> tuple[Button, ...]:
    # With two words, it cannot be taken for an exit.
    known = (word for word in labels if word in call.services.socials)
    return tuple(Button(labels[word], f"{word} everyone") for word in known)
