"""How often one player may do each kind of thing."""

from collections.abc import Callable

from attrs import frozen

from moo.model.settings import Limits


@frozen(eq=False)
class Rate:
    burst: int
    per_minute: Callable[[Limits], float]
    doing: str = "doing that"  # As in `You are doing that too fast.`
    covers_lines: bool = True  # If so, what others hear of the act does not count as ROOM_NEWS.


ROOM_TALK = Rate(12, lambda limits: limits.room_lines_per_minute, "talking")
# Lines that seek someone out, wherever they are.
MESSAGES = Rate(8, lambda limits: limits.chat_lines_per_minute, "sending messages")
# Whatever has no other rate. Past it the act still happens, unannounced.
ROOM_NEWS = Rate(30, lambda limits: limits.room_lines_per_minute)
# Acts that must not happen behind another's back, such as a gift or joining their table.
DEALINGS = Rate(20, lambda limits: limits.room_lines_per_minute)
# Each adds to the ledger, which is kept for good.
PAYMENTS = Rate(20, lambda limits: limits.payments_per_minute, "spending", covers_lines=False)

CHARACTERS_IN_LINE = 200


def lines_in(talk: str) -> int:
    """What talk costs, since a long line takes as long to hear as several short ones."""
    return 1 + len(talk) // (CHARACTERS_IN_LINE + 1)
