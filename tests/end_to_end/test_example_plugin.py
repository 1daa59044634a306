"""The examples in the docs, installed as their reader would install them. Nothing is downloaded."""

import ast
import os
import re
import shutil
import subprocess
import sys

import pytest

import moo.gamekit
import moo.rules
from moo.gamekit import card_name
from tests.support.client import PATIENCE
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
    folder = tmp_path_factory.mktemp("plug-ins")
    sources = [
        shutil.copytree(each, folder / each.name) for each in EXAMPLE.parent.glob("example-*")
    ]
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")
    command = (sys.executable, "-m", "pip", "install", *offline, "--target", folder / "lib")
    done = subprocess.run((*command, *sources), capture_output=True, text=True, timeout=120)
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


def test_the_card_game_is_played_by_naming_cards_to_a_pay_out(installed, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed))
    with Server(tmp_path) as server:
        ada, bo = server.create("Ada"), server.create("Bo")
        for line in ("store", "buy short whist", "tavern", "drop whist", "setup 50"):
            ada.type(line)
        bo.type("join")
        assert ada.type("play")[-1].startswith("It's your turn. Your lead. ")
        card = card_name(ada.state["view"]["cards"][0])
        assert ada.type(card) == [f"You play {card}."]
        play_to_the_end([ada, bo])
        assert sorted([ada.credits, bo.credits]) in ([925, 1050], [950, 1025])
        server.assert_books_balance()
    assert "Traceback" not in server.output


def run_python(source, installed):
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join((str(installed), str(ROOT)))}
    command = (sys.executable, "-c", source)
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


def test_both_are_checked_in_one_call_just_as_the_docs_show(installed):
    page = (ROOT / "docs" / "checking-a-game.md").read_text()
    whist, report, spoof = re.findall(r"```(?:python|text)\n(.*?)```", page, re.DOTALL)
    assert run_python(whist.replace("whist", "spoof"), installed).stderr.endswith(report)
    for sound in (whist, spoof):
        done = run_python(sound, installed)
        assert done.returncode == 0, done.stderr


def test_they_import_only_attrs_and_the_public_api():
    for source in (ROOT / "docs").glob("example-*/*.py"):
        nodes = list(ast.walk(ast.parse(source.read_text())))
        assert not any(isinstance(node, ast.Import) for node in nodes)
        for node in (node for node in nodes if isinstance(node, ast.ImportFrom)):
            allowed = {"attrs": {"evolve", "frozen"}, "moo": {"gamekit"}, "moo.rules": PUBLIC}
            assert {alias.name for alias in node.names} <= allowed[node.module]
        assert set(re.findall(r"\bkit\.(\w+)", source.read_text())) <= set(moo.gamekit.__all__)


def test_the_public_names_are_these_and_the_guide_has_all_that_a_game_can_define():
    assert set(moo.rules.__all__) == PUBLIC
    members = {*vars(moo.rules.Game), *moo.rules.Game.__annotations__}
    rows = re.findall(r"^\| (`.*?) \|", GUIDE, re.MULTILINE)
    documented = set(re.findall(r"\w+", " ".join(rows)))
    assert documented == PUBLIC | {name for name in members if not name.startswith("_")}


def test_the_guide_quotes_the_example_word_for_word():
    [quoted] = re.findall(r"```(?:toml|python)\n(.*?)```", GUIDE, re.DOTALL)
    assert quoted in (EXAMPLE / "pyproject.toml").read_text()
