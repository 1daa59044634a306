"""What players have won and lost."""

from attrs import field, frozen

from moo.model.records import shared


@frozen
class GameStats:
    """One player's results at one game, either among people only or with computers."""

    id: int
    player: int
    game: str = field(converter=shared)
    with_computers: bool = False
    games: int = 0
    wins: int = 0
    net: int = 0  # Credits won, less credits wagered.
