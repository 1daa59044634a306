"""The package as an operator gets it. Nothing is downloaded: its dependencies are lent to it."""

import ast
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from contextlib import closing
from http.client import HTTPConnection
from importlib.metadata import PathDistribution, packages_distributions
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from moo.app.saved import RESTARTED
from moo.web import sounds
from tests.support.client import PASSWORD, PATIENCE
from tests.support.playing import play_to_the_end, seat_players
from tests.support.programs import require
from tests.support.server import ROOT, Server
from tests.support.terminal import Terminal
from tests.web.wire import HANDSHAKE

pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What git would keep of the checkout, as it is now, committed somewhere else."""
    git, copy = require("git"), tmp_path_factory.mktemp("repository")
    run(git, "init", cwd=copy)
    # Listed against the empty repository, so that the checkout need not be one itself.
    listing = (f"--git-dir={copy / '.git'}", "ls-files", "-z", "--others", "--exclude-standard")
    for name in filter(None, run(git, *listing, cwd=ROOT).split("\0")):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run(git, "add", ".", cwd=copy)
    author = ("-c", "user.name=test", "-c", "user.email=test@localhost")
    run(git, *author, "commit", "--no-gpg-sign", "--message=Copy", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository):
    """Built by way of the sdist, as a release is."""
    run(sys.executable, "-m", "build", "--no-isolation", cwd=repository)
    [wheel] = repository.glob("dist/*.whl")
    return wheel


@pytest.fixture(scope="module")
def git_url(repository):
    return f"git+{repository.as_uri()}"


def pip_install(source, folder):
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")
    pip = (folder / "bin" / "python", "-m", "pip")
    run(*pip, "install", *offline, "--ignore-installed", source, cwd=folder)


def install(source, folder):
    """Install into a new environment, and return the path of `tavern-moo`."""
    venv.create(folder, symlinks=True)
    python = folder / "bin" / "python"
    # Python reads no .pth file in a folder added this way, so the editable checkout stays out.
    [packages] = folder.glob("lib/python*/site-packages")
    (packages / "lent.pth").write_text(
        f"{sysconfig.get_path('purelib')}\n{sysconfig.get_path('platlib')}\n"
    )
    pip_install(source, folder)
    found = run(python, "-c", "import moo; print(moo.__file__)", cwd=folder)
    assert Path(found.strip()).resolve().is_relative_to(packages.resolve())
    return folder / "bin" / "tavern-moo"


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_installed_elsewhere_it_plays_a_game_and_serves_the_web(
    source, request, repository, tmp_path, liars_dice
):
    program = install(request.getfixturevalue(source), tmp_path / "venv")
    with Server(tmp_path / "home", program=[program]) as server:
        players = seat_players(server, liars_dice)
        play_to_the_end(players)
        page = players[0].type("help liar's dice")
        assert (page[0], page[-1]) == ("gadgets help: liar's dice", "End of file.")
        server.assert_books_balance()

        static = repository / "moo" / "web" / "static"
        assert b"<title>Tavern MOO</title>" in fetch(server, "/")[1]
        assert "Bo smiles." in players[1].type("smile") + players[0].type("credits")
        for path in set(static.iterdir()) - {static / "index.html"}:
            assert fetch(server, f"/static/{path.name}") == (200, path.read_bytes())
        assert fetch(server, "/sounds/win.wav") == (200, sounds.wav("win"))
        assert b"<h1>gadgets help: liar's dice" in fetch(server, "/help/gadgets/liars-dice")[1]
        assert fetch(server, "/ws", **HANDSHAKE)[0] == 101
        assert "Traceback" not in server.output


def test_it_upgrades_in_mid_game_with_a_real_telnet_attached(repository, wheel, tmp_path):
    def release(file, old, new):
        text = (repository_copy / file).read_text()
        assert old in text
        (repository_copy / file).write_text(text.replace(old, new))
        shutil.rmtree(repository_copy / "build", ignore_errors=True)
        pip_install(repository_copy, tmp_path / "venv")

    def refusal():
        wizard.type("@restart")
        wizard.read_until(lambda: "refused" in wizard.heard[-1])
        return wizard.heard[-1]

    repository_copy = shutil.copytree(repository, tmp_path / "next")
    program = install(wheel, tmp_path / "venv")
    with (
        Server(tmp_path / "home", program=[program]) as server,
        Terminal(server.folder, "telnet", "127.0.0.1", server.port) as ada,
    ):
        wizard, bo = server.create_wizard(), server.create("Bo")
        ada.enter(f"create Ada {PASSWORD}", then="1,000 credits")
        ada.enter("play liar's dice 50", then="You set up")
        bo.type("join Ada 50")
        ada.enter("play", then="It's your turn")
        ada.enter("bid 2 fives", then="You bid 2 fives")

        release("moo/commands/social/say.py", "You say,", 'You remark," {')
        assert "SyntaxError" in refusal()
        release("moo/commands/social/say.py", 'You remark," {', "You remark,")
        release("moo/games/liars_dice/game.py", "    key = ", "    version = 99\n    key = ")
        assert "cannot load 1 saved game" in refusal()
        ada.enter("say one", then="You say")

        release("moo/games/liars_dice/game.py", "    version = 99\n", "")
        server.restart(by=wizard)
        ada.expect(RESTARTED)
        ada.enter("say two", then='You remark, "two"')
        bo.type("bid 10 sixes")
        ada.enter("liar", then="You win 100 credits")
        server.assert_books_balance()


def fetch(server, path, **headers):
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def test_the_wheel_holds_all_the_code_and_content_and_nothing_else(repository, wheel):
    places = {"moo": "moo", "world": "moo/data/world", "help": "moo/data/help"}
    expected = {
        f"{place}/{path.relative_to(repository / folder)}"
        for folder, place in places.items()
        for path in (repository / folder).rglob("*")
        if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_the_wheel_requires_exactly_what_the_code_imports(repository, wheel):
    [info] = (path for path in zipfile.Path(wheel).iterdir() if path.name.endswith(".dist-info"))
    requirements = map(Requirement, PathDistribution(info).requires)
    required = {canonicalize_name(each.name) for each in requirements if each.marker is None}
    imported = {name for path in repository.glob("moo/**/*.py") for name in imports_of(path)}
    # pydantic-monty has no code of its own, and brings both the client and the worker's binary.
    providers = {**packages_distributions(), "pydantic_monty": ["pydantic-monty"]}
    assert required == {
        canonicalize_name(provider)
        for name in imported - sys.stdlib_module_names - {"moo"}
        for provider in providers[name]
    }


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]
