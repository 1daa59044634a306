"""The `tavern-moo` command: its flags, its messages and its exit status."""

import signal
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path

from moo.content.files import ContentError
from moo.content.settings import load_settings
from moo.games import PluginError
from moo.logs import log_to_standard_error
from moo.model.world import CommitFailed
from moo.net.sockets import CannotListen
from moo.store.audit import audit
from moo.store.backup import back_up
from moo.store.errors import StoreError
from moo.text.refusal import Refused
from moo.version import release


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        # Sent to a file on Windows it is not UTF-8, and may lack the letters of a folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    flags = _parser().parse_args(argv)
    if flags.version:
        print(release())
        return 0
    run: Callable[[Namespace], int] = flags.run
    try:
        return run(flags)
    except (CannotListen, ContentError, PluginError, Refused, StoreError) as error:
        print(error, file=sys.stderr)
    except CommitFailed as error:
        print(f"Cannot write to the data folder {flags.data}: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
    return 1


def _serve(flags: Namespace) -> int:
    log_to_standard_error()
    # Until the reactor takes the signals over, nobody is connected and either one just stops us.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR2, signal.SIG_IGN)  # There is nothing to restart yet.
    try:
        # Imported here because it brings in Twisted, which audit and backup do not need.
        from moo.server import serve

        serve(flags.host, flags.port, flags.web_port, flags.data, flags.config)
    except KeyboardInterrupt:
        pass
    return 0


def _audit(flags: Namespace) -> int:
    report = audit(flags.data)
    print(*report.problems, report.summary, sep="\n")
    return 1 if report.problems else 0


def _backup(flags: Namespace) -> int:
    back_up(flags.data, flags.target)
    print(f"Backed up {flags.data} to {flags.target}.")
    return 0


def _password(flags: Namespace) -> int:
    from moo.password_reset import reset_password

    print(reset_password(flags.data, flags.name, load_settings(flags.config).passwords))
    return 0


def _check(flags: Namespace) -> int:
    from moo.server import check

    print(check(flags.config))
    return 0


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
    _add_config_flag(parser, default=None)
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.set_defaults(run=_serve)
    _add_commands(parser)
    return parser


def _add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(title="instead of running the server")

    def add(name: str, run: Callable[[Namespace], int], about: str) -> ArgumentParser:
        command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        command.set_defaults(run=run)
        return command

    auditing = add("audit", _audit, "check the books; exit 0 if they balance")
    backup = add("backup", _backup, "copy the data folder, even while the server runs")
    backup.add_argument("target", type=_path, metavar="NEW_DIR", help="a new or empty folder")
    password = add("password", _password, "reset a password, with the server stopped")
    password.add_argument("name", metavar="NAME", help="the character; the password is asked for")
    checking = add("check", _check, "check the settings and content, and start nothing")
    # With a default of its own, a flag would overwrite the same flag given before the command.
    for command in (auditing, backup, password):
        _add_data_flag(command, default=SUPPRESS)
    for command in (checking, password):
        _add_config_flag(command, default=SUPPRESS)


def _add_config_flag(parser: ArgumentParser, default: str | None) -> None:
    parser.add_argument(
        "--config", type=_path, default=default, metavar="FILE", help="a TOML file of settings"
    )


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
