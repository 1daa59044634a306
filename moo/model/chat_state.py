"""Who has been talking, and how much. It outlasts a login, but is kept in memory only."""

from attrs import Factory, define

from moo.model.rate_limit import RateLimit

# For all the channels together, in lines delivered.
CHANNEL_LINES_PER_SECOND = 500
CHANNEL_BURST = 10_000


@define
class ChatState:
    """Changed only by effects, so it needs no undoing. The maps are by player."""

    rates: dict[int, RateLimit] = Factory(dict)
    paged_by: dict[int, int] = Factory(dict)
    announced_at: dict[int, float] = Factory(dict)
    channel_rate: RateLimit = Factory(
        lambda: RateLimit(1 / CHANNEL_LINES_PER_SECOND, CHANNEL_BURST)
    )
