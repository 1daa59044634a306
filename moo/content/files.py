"""Finding the files that people edit, and reading them."""

import re
from pathlib import Path
from typing import TypeAlias

from moo.text.english import sentence
from moo.text.typed import safe

Source: TypeAlias = Path | str  # A file, or words for text that came from elsewhere.

_PACKAGE = Path(__file__).resolve().parent.parent
# A byte that did not decode, or a NUL: UTF-16 with no byte order mark decodes, but is full of them.
_NOT_UTF8 = re.compile("[\udc80-\udcff\0]")
_HIDDEN = (".", "~", "#", "__")


class ContentError(Exception):
    """A mistake in a file, worded for whoever must mend it."""

    def __init__(self, source: Source, cause: str, line: int | None = None) -> None:
        place = f"{source}, line {line}" if line else source
        super().__init__(safe(f"{place}: {sentence(cause)}"))


def built_in(name: str) -> Path:
    """`world` or `help`: inside the package when installed, and beside it in a checkout."""
    installed = _PACKAGE / "data" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def read_text(path: Path) -> str:
    """The file's text, with plain line feeds."""
    try:
        text = path.read_text(encoding="utf-8-sig", errors="surrogateescape")
    except OSError as error:
        raise _unreadable(path, error) from None
    if stray := _NOT_UTF8.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise ContentError(path, "this is not UTF-8 text. Save the file as UTF-8", line)
    # Files that were joined together have byte order marks in the middle.
    return text.replace("\ufeff", "")


def files_in(folder: Path, suffix: str) -> list[Path]:
    """In order of name, without hidden files, or the backups and locks that editors leave."""
    entries = [path for path in _entries(folder) if not path.is_dir()]
    for path in entries:
        if path.name.lower().endswith(f"{suffix}.txt"):
            raise ContentError(path, f"an editor has added .txt. Rename it to {path.stem}")
    return [path for path in entries if path.suffix.lower() == suffix]


def folders_in(folder: Path) -> list[Path]:
    return [path for path in _entries(folder) if path.is_dir()]


def _entries(folder: Path) -> list[Path]:
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith(_HIDDEN)]
    except OSError as error:
        raise _unreadable(folder, error) from None
    return sorted(visible, key=lambda path: (path.name.lower(), path.name))


def _unreadable(path: Path, error: OSError) -> ContentError:
    return ContentError(path, f"cannot be read: {str(error.strerror).lower()}")
