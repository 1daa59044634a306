"""Who has been talking, and who has been told what. It is kept in memory only."""

from attrs import Factory, define, frozen

from moo.model.rate_limit import RateLimit
from moo.model.table import Identity

# For all the channels together, in lines delivered.
CHANNEL_LINES_PER_SECOND = 500
CHANNEL_BURST = 10_000


@frozen
class Invitation:
    table: Identity
    host: int
    inviter: int
    wager: int  # The least in this host's invitations that are not yet answered.


@define
class ChatState:
    """Changed only by effects, so it needs no undoing. The maps are by player."""

    paged_by: dict[int, int] = Factory(dict)
    announced_at: dict[int, float] = Factory(dict)
    invitations: dict[int, tuple[Invitation, ...]] = Factory(dict)
    away: dict[int, str] = Factory(dict)  # Their note, which may be empty.
    told_wager: dict[Identity, set[int]] = Factory(dict)  # By open table.
    channel_rate: RateLimit = Factory(
        lambda: RateLimit(1 / CHANNEL_LINES_PER_SECOND, CHANNEL_BURST)
    )
