"""A short batch of the simulator, and a planted fault of each kind that it must catch."""

from collections import Counter
from functools import lru_cache
from itertools import count

import pytest
from attrs import evolve

from moo.app.application import Application
from moo.domain.objects import containers
from moo.domain.things import leave_idle, put_down
from moo.model.context import Context
from moo.model.ledger import HOUSE, Account
from moo.model.repository import MultiIndex
from moo.model.scrollback import Scrollback
from moo.model.world import World
from moo.programmed.game import ProgrammedGame
from moo.programs import speech
from moo.programs.speech import Voice
from moo.rules import Listener
from moo.rules.match import Match
from moo.store import rows
from moo.tables.output import recording
from moo.tables.output.table_state import TableStates
from moo.tables.running import clocks, playing
from tests.simulation.leaks import check_for_leaks
from tests.simulation.simulator import Failure, simulation

FEATURES = (
    "resumes",
    "autoplays",
    "draws",
    "deletions",
    "renamings",
    "restarts in place",
    "games at house boards",
    "adjourned games ended",
    "won programmed",
    "programmed games stopped by a fault",
    "programmed dice judged",
    "games published",
    "verbs run by name",
    "verbs that failed",
    "things moved by programs",
    "things borrowed",
    "things put away",
    "notes written",
    "locks set",
)


def test_nothing_goes_wrong_in_a_short_batch():
    covered = Counter()
    for seed in range(3):
        with simulation(seed) as run:
            run.run(600)
            for deed in (run.rename_someone, run.delete_someone, run.restart_in_place, run.restart):
                run.step(deed)
            for _ in range(3):
                run.step(run.all_go_home)
            run.run(400)
            for _ in range(10):
                run.step(run.take_a_break)
                run.step(run.begin_a_faulty_game)
            covered += run.covered
    assert len([what for what in +covered if what.startswith("won ")]) >= 5
    for mishap in ("restarts", "failed commits", "timeouts", "disconnections", "take-overs"):
        assert covered[mishap] >= 2, mishap
    for feature in FEATURES:
        assert covered[feature], feature
    assert covered["secrets judged"] > 100


def pay_twice(world, transfer, real=World.transfer):
    real(world, transfer)
    if transfer.memo.startswith("Won"):
        world.accounts.put(Account(transfer.target, world.balance(transfer.target) + 1))


def leave_the_ledger_out(db, changes, real=rows.write):
    real(db, evolve(changes, transfers=[]))


def stay_in_the_old_place_too(index, id, old, new, real=MultiIndex.follow):
    real(index, id, None if new else old, new)


def save_no_tables(db, changes, real=rows.write):
    records = {key: record for key, record in changes.records.items() if key[0] != "table"}
    real(db, evolve(changes, records=records))


def undo_only_the_words(ctx, mark):
    del ctx.effects[mark[1] :]


def tell_every_event(match, listener):
    return [line for event in match.events if (line := event.tell(listener))]


def view_the_first_seat(match, seat, *how, real=Match.view):
    """Not for a seat that must move, or an engine might fail before anything is given away."""
    view = real(match, seat, *how)
    if seat is None or seat in match.waiting_on:
        return view
    return evolve(view, private=match.state.private[match.still_in[0]])


def show_the_first_seat(states, player, real=TableStates.build):
    """The first seat's dice and cards, in everyone's GMCP message."""
    state = real(states, player)
    if match := states._table.match:
        picture = match.game.picture(match.view(0))
        state.view.update(dice=picture.dice, cards=picture.cards)
    return state


def sit_in_the_first_seat(_, names):
    return Listener(0, names)


def pick_a_pocket(voice, text):
    if player := voice._use.player:
        for thing in voice._ctx.world.things_in[player.id]:
            put_down(voice._ctx, thing, player.room)


def tip_the_player(voice, text):
    if player := voice._use.player:
        voice._ctx.transfer(HOUSE, player.id, 1, "Grant")


def deal_face_up(game, *how, real=ProgrammedGame.start):
    step = real(game, *how)
    return evolve(step, events=tuple(evolve(event, only=None) for event in step.events))


def wait_again(ctx, thing):
    leave_idle(ctx, thing.id)


FAULTS = {
    "a credit is made": (World, "transfer", pay_twice, "credits: Account"),
    "the ledger is not kept": (rows, "write", leave_the_ledger_out, "credits: .* ledger says"),
    "a thing is in two places": (MultiIndex, "follow", stay_in_the_old_place_too, "places: "),
    "a table is not saved": (rows, "write", save_no_tables, "disk: Memory has Table"),
    "a failed commit is not undone": (Context, "undo", undo_only_the_words, "disk: Memory has"),
    "a turn has no alarm": (clocks, "_next_alarm", lambda *_: None, "stuck: Nothing will"),
    "alarms never ring": (Application, "_set_alarm", lambda _: None, "stuck: The alarm"),
    "a command raises": (playing, "give_turn", lambda *_: 1 / 0, "ZeroDivisionError"),
    "private events are told": (Match, "lines", tell_every_event, "secret: "),
    "a view is another seat's": (Match, "view", view_the_first_seat, "secret: "),
    "GMCP shows another's hand": (TableStates, "build", show_the_first_seat, "secret: "),
    "a replay is a seat's": (recording, "Listener", sit_in_the_first_seat, "secret: A replay"),
    "a program moves another's thing": (Voice, "tell", pick_a_pocket, "program: .* another"),
    "a program moves credits": (Voice, "tell", tip_the_player, "program: .* credits"),
    "a program's words start a line": (
        speech,
        "as_its_own",
        lambda *given, **_: given[-1],
        "words: A b",
    ),
    "a programmed die is shown": (ProgrammedGame, "start", deal_face_up, "secret: .* told die"),
    "a thing never goes back": (containers, "send_back", wait_again, "things: .* does not go back"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(monkeypatch, fault):
    owner, name, faulty, finding = FAULTS[fault]
    monkeypatch.setattr(owner, name, faulty)
    with pytest.raises(Failure, match=finding), simulation(4) as run:
        run.run(1500)


def test_a_failure_says_how_to_replay_it_and_happens_again(monkeypatch):
    monkeypatch.setattr(World, "transfer", pay_twice)
    with pytest.raises(Failure) as first, simulation(4) as run:
        run.run(1500)
    assert str(first.value).endswith(f"-m tests.simulation --seed 4 --steps {run.steps}")
    with pytest.raises(Failure) as second, simulation(4) as again:
        again.run(run.steps)
    assert str(second.value) == str(first.value)


def test_a_planted_leak_is_caught(monkeypatch):
    hoard = []
    monkeypatch.setattr(Scrollback, "keep", lambda *line: hoard.append([[] for _ in range(200)]))
    with pytest.raises(Failure, match="Too many memory blocks"):
        check_for_leaks(warm_up=0, steps=100)


def test_a_growing_cache_is_a_leak_only_if_it_has_no_limit(monkeypatch):
    def check(most):
        cached, keys = lru_cache(most)(lambda _: [[] for _ in range(200)]), count()
        monkeypatch.setattr(Scrollback, "keep", lambda *line: cached(next(keys)))
        return check_for_leaks(warm_up=100, steps=100)

    with pytest.raises(Failure, match="Too many memory blocks"):
        check(most=None)
    assert check(most=100_000).startswith("No leak")
