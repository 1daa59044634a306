"""`news`, and the wizards' `@news` and `@unnews`."""

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.wizard.action_log import log_action
from moo.domain.speech import require_short, wants_news
from moo.model.news import NewsItem
from moo.text.english import ago, counted, sentence
from moo.text.numbers import whole_number
from moo.text.quoting import unpadded
from moo.text.refusal import Refused
from moo.text.typed import unquoted

MOST_ITEMS = 50
MOST_READ = 5  # At one asking.
LONGEST_ITEM = 1000


@command("news", "news all", summary="Hear what the wizards have announced.", gives_way=True)
def news(call: Call) -> None:
    if call.phrase not in ("", "list", "all"):
        raise call.usage_error("You can hear what is new, or all of it.")
    items, unread = call.world.news.after(), call.world.news.after(call.player.news_read)
    if not items:
        call.tell("There is no news.")
    elif call.phrase == "all":
        _read(call, items[::-1])
    elif unread:
        _read(call, unread[:MOST_READ])
        if later := unread[MOST_READ:]:
            call.tell(f"Type news for {counted(len(later), 'more item')}.")
    else:
        call.tell(f"Nothing is new. {_worded(call, items[-1])}")
        if earlier := items[:-1]:
            call.tell(f"Type news all for that and {counted(len(earlier), 'earlier item')}.")


def _worded(call: Call, item: NewsItem) -> str:
    return sentence(f"News {item.number}, posted {ago(call.ctx.now - item.at)}: {item.text}")


def _read(call: Call, items: list[NewsItem]) -> None:
    call.tell(*(_worded(call, item) for item in items))
    newest = max(item.id for item in items)
    if call.ctx.can_save and newest > call.player.news_read:
        call.world.players.put(evolve(call.player, news_read=newest))


@command("@news TEXT", summary="Post news, which waits for everyone.", needs="wizard")
def post_news(call: Call) -> None:
    world, text, items = call.world, unpadded(unquoted(call.text)), call.world.news.after()
    if not text:
        raise call.usage_error("Post what? To hear the news, leave out the at sign.")
    require_short(text, LONGEST_ITEM)
    if len(items) >= MOST_ITEMS:
        raise Refused(
            f"There is room for {MOST_ITEMS} items."
            f" Type @unnews {items[0].number} to remove the oldest."
        )
    number = items[-1].number + 1 if items else 1
    world.news.put(NewsItem(world.new_id(), number, call.ctx.now, text))
    log_action(call, f"posted news {number}")
    call.tell(f"You post news {number}.")
    listeners = (each.id for each in world.online if wants_news(world, each.id))
    call.ctx.tell_all(listeners, "There is news. Type news to hear it.", but=(call.player_id,))


@command("@unnews", "@unnews NUMBER", summary="Remove an item of news.", needs="wizard")
def remove_news(call: Call) -> None:
    items = call.world.news.after()
    if not items:
        raise Refused("There is no news to remove.")
    number = whole_number(call.phrase.removeprefix("#")) if call.phrase else items[-1].number
    item = next((item for item in items if item.number == number), None)
    if item is None:
        raise Refused("No item has that number. Type news all to hear their numbers.")
    call.world.news.remove(item.id)
    log_action(call, f"removed news {item.number}")
    call.tell(sentence(f"You remove news {item.number}: {item.text}"))
