"""The `tavern-moo` command: its flags, its messages and its exit status."""

import logging
import signal
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from moo.content.files import ContentError
from moo.games import PluginError
from moo.model.world import CommitFailed
from moo.net.sockets import CannotListen
from moo.store.audit import audit
from moo.store.errors import StoreError


def main(argv: Sequence[str] | None = None) -> int:
    flags = _parser().parse_args(argv)
    if flags.version:
        print(f"Tavern MOO {_version()}")
        return 0
    try:
        return _audit(flags.data) if flags.command == "audit" else _serve(flags)
    except (CannotListen, ContentError, PluginError, StoreError) as error:
        print(error, file=sys.stderr)
    except CommitFailed as error:
        print(f"Cannot write to the data folder {flags.data}: {error}", file=sys.stderr)
    return 1


def _serve(flags: Namespace) -> int:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s %(message)s")
    # Until the reactor takes the signals over, nobody is connected and either one just stops us.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        # Imported here because it brings in Twisted, which no other command needs.
        from moo.server import serve

        serve(flags.host, flags.port, flags.web_port, flags.data, flags.config)
    except KeyboardInterrupt:
        pass
    return 0


def _audit(data: Path) -> int:
    report = audit(data)
    print(*report.problems, report.summary, sep="\n")
    return 1 if report.problems else 0


def _version() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("tavern-moo")
    except PackageNotFoundError:
        return "(not installed, so of no known version)"


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        description="Run Tavern MOO, a server for table games in text.", allow_abbrev=False
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)"
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=7777,
        metavar="N",
        help="the telnet port; 0 picks a free one (default: %(default)s)",
    )
    parser.add_argument(
        "--web-port",
        type=_port,
        default=7780,
        metavar="N",
        help="the port for the browser client and the help pages (default: %(default)s)",
    )
    _add_data_flag(parser, default="moo-data")
    parser.add_argument("--config", type=_path, metavar="FILE", help="a TOML file of settings")
    parser.add_argument("--version", action="store_true", help="show the version and exit")

    commands = parser.add_subparsers(dest="command", title="instead of running the server")
    about = "check the books; exit 0 if they balance"
    auditing = commands.add_parser("audit", help=about, description=about, allow_abbrev=False)
    # With a default of its own, it would overwrite a --data given before the command.
    _add_data_flag(auditing, default=SUPPRESS)
    return parser


def _add_data_flag(parser: ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--data",
        type=_path,
        default=default,
        metavar="DIR",
        help="the folder that holds the saved world (default: moo-data)",
    )


def _port(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) <= 65_535):
        raise ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _path(text: str) -> Path:
    # An unset shell variable would otherwise mean the current folder.
    if not text:
        raise ArgumentTypeError("the path is empty")
    # The shell leaves the tilde in --data=~/tavern alone.
    try:
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)
