"""A table before its game starts."""

from attrs import evolve

from moo.model.alarms import Alarm
from moo.model.context import Scene
from moo.model.records import Player, Thing
from moo.model.table import Chair, Table
from moo.rules import Refused
from moo.rules.match import Match
from moo.tables import computer_stakes
from moo.tables.admission import MOST_INVITED, closed_to, why_closed
from moo.tables.ending import refund
from moo.tables.gmcp import publish_parting, publish_state
from moo.tables.narration import audience, name_list, tell_table
from moo.tables.playing import advance
from moo.tables.results import log_game
from moo.tables.status import players_needed, what_comes_next
from moo.tables.terms import Terms, stakes, summary
from moo.text.english import capitalised, counted


def open_table(
    scene: Scene, board: Thing, host: Player, terms: Terms, *, alone: bool = True
) -> Table:
    balance = scene.world.balance(host.id)
    if terms.wager > balance:
        raise Refused(
            f"You have only {counted(balance, 'credit')}."
            f" Try setup {min(balance, 50)}{', or setup 0' if balance else ''} for a friendly game."
        )
    earlier = scene.world.tables.get(board.id)
    step = earlier.step if earlier else 0
    invited = tuple(dict.fromkeys((host.id, *terms.invited))) if terms.private else ()
    empty = Table(
        board.id,
        board.game,
        terms.wager,
        terms.options,
        terms.turn_seconds,
        (),
        terms.pause_seconds,
        step=step,
        private=terms.private,
        invited=invited[:MOST_INVITED],
    )
    table = _seat(scene, evolve(empty, opened=step + 1), host)
    game = summary(scene, table)
    next_step = what_comes_next(scene, table, host.id) if alone else ""
    scene.tell(host.id, f"You set up {game}. {next_step}")
    news = f"{host.name} sets up {game}."
    present = scene.world.online_in.ids(board.place)
    welcome = [player for player in present if not table.private or player in table.invited]
    scene.tell_all(welcome, f"{news} Type join {host.name} to play.", but=(host.id,))
    if table.private:
        scene.tell_room(board.place, news, but=table.invited)
    return table


def join(scene: Scene, table: Table, player: Player) -> None:
    if why := why_closed(scene, table, player.id):
        raise Refused(f"{why} Type watch {table.host.name} to follow it.")
    if table.computers and (why := computer_stakes.objection(scene, table, player)):
        raise Refused(f"{why} Type watch {table.host.name} to follow the game.")
    if table.wager > (balance := scene.world.balance(player.id)):
        raise Refused(
            f"The wager is {counted(table.wager, 'credit')}, and you have {balance:,}."
            f" Type watch {table.host.name} to follow the game."
        )
    table = _seat(scene, table, player)
    host = table.host.player
    next_step = what_comes_next(scene, table, player.id)
    scene.tell(player.id, f"You join {summary(scene, table)}. {next_step}")
    news = f"{player.name} joins."
    scene.tell_all(audience(scene, table), news, but=(player.id, host))
    host_knows = len(table.chairs) > scene.games[table.game].fewest_seats
    scene.tell(host, news if host_knows else f"{news} {what_comes_next(scene, table, host)}")


def _seat(scene: Scene, table: Table, player: Player) -> Table:
    title = scene.games[table.game].title
    scene.transfer(player.id, table.id, table.wager, f"Wager at {title}")
    # Whoever sits down again has heard how their last game ended.
    scene.world.players.put(evolve(player, watching=None, recap=""))
    expect_start(scene, table)
    return reseat(scene, table, (*table.chairs, Chair(player.id, player.name)))


def reseat(scene: Scene, table: Table, chairs: tuple[Chair, ...]) -> Table:
    table = scene.world.tables.put(evolve(table, chairs=chairs, step=table.step + 1))
    publish_state(scene, table, audience(scene, table))
    return table


def expect_start(scene: Scene, table: Table) -> None:
    scene.world.alarms.put(Alarm(table.id, scene.uptime + scene.settings.tables.joining_seconds))


def stand_up(scene: Scene, table: Table, player: Player) -> None:
    if len(table.people) == 1:
        refund(scene, table, "now that the table is empty")
        return
    was_host = table.host.player == player.id
    table = _unseat(scene, table, player.id)
    back = f" and get {counted(table.wager, 'credit')} back" if table.wager else ""
    tell_table(
        scene, table, player.id, f"You leave the table{back}.", f"{player.name} leaves the table."
    )
    if was_host:
        host = table.host
        next_step = what_comes_next(scene, table, host.player)
        tell_table(
            scene, table, host.player, f"You host now. {next_step}", f"{host.name} hosts now."
        )


def remove_guest(scene: Scene, table: Table, guest: Chair) -> None:
    table = _unseat(scene, closed_to(table, guest.player), guest.player)
    host = table.host
    back = f" You get {counted(table.wager, 'credit')} back." if table.wager else ""
    scene.notify(guest.player, f"{host.name} removes you from the table.{back}")
    theirs = f"You remove {guest.name}. {what_comes_next(scene, table, host.player)}"
    tell_table(scene, table, host.player, theirs, f"{host.name} removes {guest.name}.")


def _unseat(scene: Scene, table: Table, player: int) -> Table:
    scene.transfer(table.id, player, table.wager, f"Refund at {scene.games[table.game].title}")
    scene.world.absences.remove(player)
    table = reseat(scene, table, tuple(chair for chair in table.chairs if chair.player != player))
    publish_state(scene, table, [player])
    publish_parting(scene, table.id, player)
    return table


def say_ready(scene: Scene, table: Table, guest: Player) -> None:
    host = table.host
    if host.player not in scene.world.online:
        raise Refused(f"{host.name} is not connected, and only the host can begin. Wait, or leave.")
    scene.tell(guest.id, f"You tell {host.name} that you are ready.")
    scene.tell(host.player, f"{guest.name} is ready. {what_comes_next(scene, table, host.player)}")


def begin(scene: Scene, table: Table) -> None:
    if needed := players_needed(scene, table):
        raise Refused(f"You need {counted(needed, 'more player')}. Wait, or type add computer.")
    game = scene.games[table.game]
    names = table.names
    match = Match.start(game, names, table.options, scene.chance)
    seats = range(len(names))
    hearing = audience(scene, table)
    news = f"{capitalised(game.title)} begins {stakes(table.wager)}"
    room = scene.world.things[table.id].place
    scene.tell_room(room, f"{news}, with {name_list(table, seats)}.", but=set(hearing))
    for player in hearing:
        first = ""
        if len(match.waiting_on) == 1 and table.chairs[match.waiting_on[0]].player != player:
            first = f" {names[match.waiting_on[0]]} goes first."
        scene.tell(player, f"{news}, with {name_list(table, seats, player)}.{first}", "game")
    log_game(scene, table, "begun")
    advance(scene, evolve(table, phase="playing"), match, mover=None)
