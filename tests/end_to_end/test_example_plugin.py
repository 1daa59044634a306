"""The example in the docs, installed as its reader would install it. Nothing is downloaded."""

import ast
import re
import shutil
import subprocess
import sys
from importlib import import_module
from random import Random

import pytest

import moo.rules
from moo.rules.choices import LEVELS
from moo.rules.match import Match
from tests.support.client import PATIENCE
from tests.support.matches import random_game
from tests.support.playing import catch_up, play_to_the_end
from tests.support.server import ROOT, Server, serve_command

pytestmark = pytest.mark.slow

EXAMPLE = ROOT / "docs" / "example-game"
GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text()
PUBLIC = {
    *("Advice", "Chance", "Event", "Game", "Level", "Listener", "Offer", "Option", "Options"),
    *("Outcome", "Picture", "Refused", "Seat", "SeatPicture", "State", "Step", "View"),
    *("CountAndFace", "Grid", "Pick", "RoundEnd", "SeatResult", "Slider", "Spot"),
}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ninth")
    source = shutil.copytree(EXAMPLE, folder / "source")
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")
    command = (sys.executable, "-m", "pip", "install", *offline, "--target", folder / "lib", source)
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder / "lib"


def test_its_board_is_bought_its_help_is_read_and_it_pays_out(installed, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed))
    with Server(tmp_path) as server:
        ada, bo = server.create("Ada"), server.create("Bo")
        ada.type("store")
        assert "Spoof board, 25 credits." in ada.type("list")
        assert ada.type("buy spoof") == ["You buy a Spoof board for 25 credits."]
        page = ada.type("help spoof")
        assert page[:2] == [
            "gadgets help: Spoof",
            "Guess how many coins are hidden in all the fists.",
        ]
        for line in ("tavern", "drop spoof", "setup 50"):
            ada.type(line)
        bo.type("join")
        assert re.match(r"It's your turn\. You hold \d coins?\. The total", ada.type("play")[-1])
        hand = bo.type("hand")[-1]

        server.kill()
        server.start()
        ada, bo = server.log_in("Ada"), server.log_in("Bo")
        catch_up([ada, bo])
        assert {"label": "Hand", "value": hand} in bo.state["view"]["facts"]
        play_to_the_end([ada, bo])
        assert sorted([ada.credits, bo.credits]) in ([925, 1050], [950, 1025])
        server.assert_books_balance()
    assert "Traceback" not in server.output


def test_once_broken_it_stops_the_start_with_one_line(installed, tmp_path, monkeypatch):
    broken = shutil.copytree(installed, tmp_path / "lib")
    (broken / "tavern_spoof.py").write_text("import left_out")
    monkeypatch.setenv("PYTHONPATH", str(broken))
    done = subprocess.run(
        serve_command(), cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == (
        "Cannot use the game spoof from the package tavern-spoof: ModuleNotFoundError:"
        " No module named 'left_out'. Mend it or uninstall it.\n"
    )
    assert not (tmp_path / "moo-data").exists()


def test_it_always_ends_and_its_advice_is_legal(installed, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(installed), *sys.path])
    game = import_module("tavern_spoof").GAME
    for seed in range(40):
        *running, end = (turn.after for turn in random_game(game, 2 + seed % 5, seed, leaving=0.2))
        assert end.winner in end.still_in
        for match in running:
            [seat] = match.waiting_on
            assert Match.load(game, match.names, match.save()).state == match.state
            for level in LEVELS:
                match.parse(seat, game.advise(match.view(seat), level, Random(seed)).command)


def test_it_imports_only_attrs_and_the_public_api():
    nodes = list(ast.walk(ast.parse((EXAMPLE / "tavern_spoof.py").read_text())))
    assert not any(isinstance(node, ast.Import) for node in nodes)
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    assert [node.module for node in imports] == ["attrs", "moo.rules"]
    assert {alias.name for alias in imports[1].names} <= PUBLIC


def test_the_public_names_are_these_and_the_guide_has_all_that_a_game_can_define():
    assert set(moo.rules.__all__) == PUBLIC
    members = {*vars(moo.rules.Game), *moo.rules.Game.__annotations__}
    rows = re.findall(r"^\| (`.*?) \|", GUIDE, re.MULTILINE)
    documented = set(re.findall(r"\w+", " ".join(rows)))
    assert documented == PUBLIC | {name for name in members if not name.startswith("_")}


def test_the_guide_quotes_the_example_word_for_word():
    [quoted] = re.findall(r"```(?:toml|python)\n(.*?)```", GUIDE, re.DOTALL)
    assert quoted in (EXAMPLE / "pyproject.toml").read_text()
