"""Playing any game over sockets, knowing only what `Table.State` tells a client."""

import re
from random import Random

from moo.testing.random_play import MOST_STEPS, names
from tests.support.matches import traits_of

WAGER = 50


def seat_players(server, game, count=3):
    """New characters at a game that has begun, as near to `count` of them as it allows."""
    count = max(game.fewest_seats, min(count, game.most_seats or count))
    players = [server.create(name) for name in names(count)]
    host, *guests = players
    if not any(game.title in line for line in host.type("inventory")):
        for line in ("store", f"buy {game.key}", "tavern"):
            host.type(line)
    options = " ".join(f"{name}={value}" for name, value in traits_of(game).options.items())
    host.type(f"drop {game.key}")
    host.type(f"setup {WAGER} {options}")
    for guest in guests:
        guest.type("join")
    reply = host.type("play")
    assert host.state["phase"] == "playing", reply
    catch_up(players)
    return players


def catch_up(players):
    """Read on until everyone has the newest state that any of them has."""
    newest = max(player.state["step"] for player in players if player.state)
    for player in players:
        player.read_until(lambda p=player: p.state and p.state["step"] >= newest)


def by_verb(player, random):
    return player.type(random.choice(player.state["moves"]))


def by_menu(player, random):
    before = player.state
    numbers = re.findall(r"^\[(\d+)\] ", "\n".join(player.type("play")), re.MULTILINE)
    reply = player.type(random.choice(numbers))
    # A choice may ask for the rest of its command, and goes on asking until an answer fits.
    answers = [move.partition(" ")[2] for move in before["moves"] if " " in move]
    answers += [answer.rpartition(" ")[2] for answer in answers]
    random.shuffle(answers)
    while player.state == before and answers:
        reply = player.type(answers.pop())
    return reply


def make_move(players, random, how=by_verb):
    """One move, by someone whom the game is waiting on."""
    name = random.choice(players[0].state["waiting_on"])
    [player] = [player for player in players if player.name == name]
    step = player.state["step"]
    reply = how(player, random)
    assert player.state["step"] > step, f"{name} could not move: {reply}"
    catch_up(players)


def play_to_the_end(players, how=by_verb):
    """Finish the game, and check that the whole pot goes to the winners and nobody else."""
    random = Random(0)
    for player in players:
        player.type("credits")
    pot, purses = players[0].state["pot"], {player.name: player.credits for player in players}
    for _ in range(MOST_STEPS):
        if players[0].state["phase"] != "playing":
            break
        make_move(players, random, how)
    winners = players[0].state["winners"]
    assert pot == WAGER * len(players)
    assert winners and set(winners) <= set(purses)
    for player in players:
        player.type("credits")
        assert (player.state["phase"], player.state["winners"]) == ("over", winners)
        share = pot / len(winners) if player.name in winners else 0
        assert abs(player.credits - purses[player.name] - share) < 1
    assert sum(player.credits for player in players) == sum(purses.values()) + pot


def play_pig(tavern, winner, loser, terms="", turns=0):
    """Each rolls a 1 for that many turns, and then the winner rolls five sixes."""
    first, second = tavern[winner], tavern[loser]
    first.type(f"play pig target=30 {terms}", f"invite {loser}")
    second.type("accept")
    first.type("play")
    tavern.chance.outcomes += [1, 1] * turns + [6] * 5
    for player in (first, second) * turns:
        player.type("roll")
    first.type(*["roll"] * 5, "hold")
    assert not tavern.world.table_of.get(first.client.player)
