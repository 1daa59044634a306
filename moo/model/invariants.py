"""What must be true of a world between any two commands, in memory or on disk."""

from collections import Counter
from collections.abc import Iterator, Mapping

from moo.model.ledger import HOUSE
from moo.model.world import World


def problems(world: World) -> list[str]:
    """A sentence for each thing that is wrong."""
    checks = (_accounts, _places, _buildings, _objects, _pots, _tables, _tournaments)
    return [
        problem for check in (*checks, _friendships, _clubs, _mentions) for problem in check(world)
    ]


def ledger_problems(world: World, net: Mapping[int, int]) -> list[str]:
    """Compare each balance with `net`: all that the account received, less all that it paid."""
    return [
        f"Account {id} holds {world.balance(id):,}, but the ledger says {net.get(id, 0):,}."
        for id in sorted({*net, *(account.id for account in world.accounts)})
        if world.balance(id) != net.get(id, 0)
    ]


def _accounts(world: World) -> Iterator[str]:
    if total := sum(account.balance for account in world.accounts):
        yield f"The balances add up to {total:,}, not 0."
    for account in world.accounts:
        if account.id == HOUSE:
            continue
        if account.balance < 0:
            yield f"Account {account.id} is overdrawn, at {account.balance:,}."
        is_pot = world.bolted_table(account.id) or account.id in world.adjourned
        is_pot = is_pot or account.id in world.tournaments
        if account.id not in world.players and not is_pot:
            yield f"Account {account.id} holds {account.balance:,}, but is no player or open pot."


def _places(world: World) -> Iterator[str]:
    for player in world.players:
        if player.room not in world.rooms:
            yield f"Player {player.id} is in room {player.room}, which does not exist."
    for exit_ in world.exits:
        for room in (exit_.room, exit_.to):
            if room not in world.rooms:
                yield f"Exit {exit_.id} joins room {room}, which does not exist."
    for thing in world.things:
        if thing.game and thing.owner is None and not world.bolted_table(thing.id):
            yield f"House board {thing.id} has no game on it."
        box = world.things.get(thing.place)
        is_in_box = box is not None and box.traits.kind == "container" != thing.traits.kind
        if thing.place not in world.rooms and thing.place not in world.players and not is_in_box:
            yield f"Thing {thing.id} is in place {thing.place}, which does not exist."
        if thing.owner is not None and thing.owner not in world.players:
            yield f"Thing {thing.id} belongs to player {thing.owner}, who does not exist."


def _buildings(world: World) -> Iterator[str]:
    for room in world.rooms:
        if room.owner is not None and room.owner not in world.players:
            yield f"Room {room.id} belongs to player {room.owner}, who does not exist."
    for exit_ in world.exits:
        if exit_.owner is not None and exit_.owner not in world.players:
            yield f"Exit {exit_.id} belongs to player {exit_.owner}, who does not exist."
    names = Counter(
        (exit_.room, name) for exit_ in world.exits for name in (exit_.name, *exit_.aliases)
    )
    for (place, name), count in names.items():
        if count > 1:
            yield f"Room {place} has {count} exits called {name}."


def _objects(world: World) -> Iterator[str]:
    for thing in world.things:
        is_borrowed = thing.place in world.players and thing.place != thing.owner
        is_owned = thing.owner is None or thing.owner in world.players
        if is_owned and is_borrowed != (thing.lent_from is not None):
            yield f"Thing {thing.id} is borrowed but not on loan, or on loan but not borrowed."
        seen, parent = {thing.id}, thing.traits.parent
        while parent is not None and parent in world.things and parent not in seen:
            seen.add(parent)
            parent = world.things[parent].traits.parent
        if parent is not None:
            yield f"Thing {thing.id} has the ancestor {parent}, which is missing or in a loop."
    kept = {*(each.id for each in world.properties), *(timer.object for timer in world.timers)}
    for id in sorted(id for id in kept if id not in world.things and id not in world.rooms):
        yield f"Properties or a timer are kept for object {id}, which does not exist."


def _pots(world: World) -> Iterator[str]:
    bolted = (table for table in world.tables if table.bolted)
    for table in (*bolted, *(game.table for game in world.adjourned)):
        pot, staked = world.balance(table.id), table.wager * len(table.chairs)
        if pot != staked:
            yield f"The pot of table {table.id} holds {pot:,}, but {staked:,} was wagered."


def _tables(world: World) -> Iterator[str]:
    seated_at: dict[int, int] = {}
    for table in world.tables:
        if not table.bolted:
            continue
        board = world.things.get(table.id)
        if board is None or board.place not in world.rooms:
            yield f"Table {table.id} is bolted, but its board does not lie in a room."
        for player in table.seated:
            if player not in world.players:
                yield f"Table {table.id} seats player {player}, who does not exist."
            if player in seated_at:
                yield f"Player {player} sits at both table {seated_at[player]} and {table.id}."
            seated_at[player] = table.id


def _friendships(world: World) -> Iterator[str]:
    pairs = Counter(frozenset((each.asker, each.asked)) for each in world.friendships)
    for pair, count in pairs.items():
        if len(pair) == 1:
            yield f"Player {min(pair)} is their own friend."
        elif count > 1:
            yield f"Players {min(pair)} and {max(pair)} have {count} friendships."


def _clubs(world: World) -> Iterator[str]:
    for player in world.players:
        if player.club is not None and player.club not in world.clubs:
            yield f"Player {player.id} is in club {player.club}, which does not exist."
    for club in world.clubs:
        if not club.members or sorted(club.members) != sorted(world.members.ids(club.id)):
            yield f"Club {club.id} does not list just the players who are in it, or has none."
        for each in club.invitations:
            if each.inviter not in club.members or each.guest in club.members:
                yield f"Club {club.id} has an invitation that is from no member, or to one."


def _tournaments(world: World) -> Iterator[str]:
    entries = Counter[int]()
    boards = {table.id: table.tournament for table in world.tables if table.tournament}
    for each in world.tournaments:
        pot, paid = world.balance(each.id), 0 if each.has_ended else each.pot
        fees = 0 if each.has_ended else each.fee * len(each.entrants)
        # Once it has started, the fees of deleted players stay in the pot.
        if pot != paid or pot < fees or (each.phase == "joining" and pot != fees):
            yield f"The pot of tournament {each.id} holds {pot:,}, but {max(paid, fees):,} is due."
        for board in filter(None, (pairing.board for pairing in each.pairings)):
            if boards.pop(board, None) != each.id:
                yield f"Tournament {each.id} waits for table {board}, which is not one of its own."
        entries.update(() if each.has_ended else each.still_in)
    for board, tournament in boards.items():
        yield f"Table {board} plays for tournament {tournament}, which does not wait for it."
    for player, count in entries.items():
        if count > 1:
            yield f"Player {player} is still in {count} tournaments."


def _mentions(world: World) -> Iterator[str]:
    """A deleted player must be gone from these too."""
    tables = (*world.tables, *(game.table for game in world.adjourned))
    mentions = {
        "A game's seat": {one.player for t in tables for one in t.people}.difference(
            *(table.seated for table in world.tables)  # These have a sentence of their own.
        ),
        "A built thing": {thing.maker for thing in world.things if thing.maker},
        "A line of statistics": {stats.player for stats in world.stats},
        "A gag": {id for gag in world.gags for id in (gag.player, gag.gagged)},
        "A friendship": {id for each in world.friendships for id in (each.asker, each.asked)},
        "A club's invitation": {each.guest for club in world.clubs for each in club.invitations},
        "A club's removal": {id for club in world.clubs for id in club.removed},
        "A ban": {ban.player for ban in world.bans if ban.player},
        "A sign-in": {sign_in.player for sign_in in world.sign_ins},
        "A tournament": {id for each in world.tournaments for id in (each.host, *each.players)},
        "A draft": {draft.id for draft in world.drafts},
        "A note": {line.writer for t in world.things for line in t.traits.lines if line.writer},
        "A last game": {last.id for last in world.last_games},
    }
    for record, players in mentions.items():
        for player in sorted(id for id in players if id not in world.players):
            yield f"{record} refers to player {player}, who does not exist."
