import pytest
from hypothesis import given
from hypothesis import strategies as st

from moo.model.alarms import Alarm
from moo.model.ledger import HOUSE, Transfer
from moo.model.records import Player, Presence, Thing
from moo.model.world import Mark, World

ids = st.integers(1, 5)


def edits(values):
    """Each sets a record by id, or with None removes it."""
    return st.lists(st.tuples(ids, st.none() | values), max_size=20)


def move_things(world, moves):
    for id, place in moves:
        if place is None:
            world.things.remove(id)
        else:
            world.things.put(Thing(id, "cup", "Tin.", place))


@given(edits(ids), edits(ids))
def test_undoing_restores_the_records_and_their_index(kept, undone):
    world = World()
    move_things(world, kept)
    before, mark = set(world.things), world.mark()
    move_things(world, undone)
    world.undo(mark)
    assert set(world.things) == before
    for place in range(1, 6):
        here = sorted((thing for thing in before if thing.place == place), key=lambda t: t.id)
        assert world.things_in[place] == here


def test_a_lookup_follows_a_change_and_its_undoing():
    world = World()
    ada = world.players.put(Player(1, "Ada", "hash", 2))
    mark = world.mark()
    eve = world.players.put(Player(1, "Eve", "hash", 2))
    assert (world.player_named.get("ada"), world.player_named.get("eve")) == (None, eve)
    world.undo(mark)
    assert (world.player_named.get("ada"), world.player_named.get("eve")) == (ada, None)


def test_a_commit_is_given_only_the_last_value_of_each_stored_record():
    world = World()
    world.online.put(Presence(1, 2, 3))
    assert not world.needs_commit(Mark())
    move_things(world, [(1, 2), (1, 3), (2, 2), (2, None)])
    assert world.changes().records == {("thing", 1): world.things[1], ("thing", 2): None}
    world.forget_undo()
    assert world.changes().records == {}


def test_a_transfer_moves_credits_and_can_be_undone():
    world = World()
    world.transfer(Transfer(0, HOUSE, 1, 100, "welcome"))
    mark = world.mark()
    world.transfer(Transfer(0, 1, 2, 100, "gift"))
    assert [world.balance(id) for id in (HOUSE, 1, 2)] == [-100, 0, 100]
    world.undo(mark)
    assert [world.balance(id) for id in (HOUSE, 1, 2)] == [-100, 100, 0]
    assert [transfer.memo for transfer in world.changes().transfers] == ["welcome"]


@pytest.mark.parametrize(("target", "amount"), [(2, 101), (2, 0), (2, -1), (1, 5)])
def test_an_impossible_transfer_changes_nothing(target, amount):
    world = World()
    world.transfer(Transfer(0, HOUSE, 1, 100, "welcome"))
    mark = world.mark()
    with pytest.raises(ValueError, match="impossible"):
        world.transfer(Transfer(0, 1, target, amount, "bad"))
    assert world.mark() == mark


@given(st.lists(st.tuples(edits(st.integers(0, 9)), st.booleans())))
def test_the_agenda_always_gives_the_earliest_alarm(batches):
    world = World()

    def check():
        first = world.alarm_queue.first()
        assert (first and first.at) == min((alarm.at for alarm in world.alarms), default=None)

    for batch, undo in batches:
        mark = world.mark()
        for id, at in batch:
            if at is None:
                world.alarms.remove(id)
            else:
                world.alarms.put(Alarm(id, at))
        check()
        if undo:
            world.undo(mark)
            check()
