"""Reading the settings file."""

from os.path import expanduser
from pathlib import Path

from attrs import asdict, evolve

from moo.content.files import ContentError
from moo.content.toml import read_toml
from moo.model.settings import Settings


def load_settings(path: Path | None) -> Settings:
    if path is None:
        return Settings()
    settings = read_toml(path, Settings)
    folders = {
        key: _folder(path, key, value)
        for key, value in asdict(settings.content).items()
        if value is not None
    }
    tls = settings.tls
    if tls.certificate is not None and tls.key is not None:
        certificate, key = (str(_beside(path, name)) for name in (tls.certificate, tls.key))
        tls = evolve(tls, certificate=certificate, key=key)
    return evolve(settings, content=evolve(settings.content, **folders), tls=tls)


def _beside(path: Path, name: str) -> Path:
    # Unlike Path.expanduser, this leaves the name of an unknown user as it is.
    return path.absolute().parent / expanduser(name)  # noqa: PTH111


def _folder(path: Path, key: str, value: str) -> str:
    folder = _beside(path, value)
    try:
        found = bool(value.strip()) and folder.is_dir()
    except OSError:
        found = False
    if not found:
        raise ContentError(path, f'content.{key} must name a folder, not "{value}"')
    return str(folder)
