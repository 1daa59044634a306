"""Reading the settings file."""

from os.path import expanduser
from pathlib import Path

from attrs import asdict, evolve

from moo.content.toml.file import TomlFile
from moo.model.settings import Settings


def load_settings(path: Path | None) -> Settings:
    if path is None:
        return Settings()
    file = TomlFile(path)
    settings = file.read(Settings)
    folders = {
        key: _folder(file, key, value)
        for key, value in asdict(settings.content).items()
        if value is not None
    }
    tls = settings.tls
    if tls.certificate is not None and tls.key is not None:
        certificate, key = (str(_beside(file, name)) for name in (tls.certificate, tls.key))
        tls = evolve(tls, certificate=certificate, key=key)
    return evolve(settings, content=evolve(settings.content, **folders), tls=tls)


def _beside(file: TomlFile, name: str) -> Path:
    # Unlike Path.expanduser, this leaves the name of an unknown user as it is.
    return file.path.absolute().parent / expanduser(name)  # noqa: PTH111


def _folder(file: TomlFile, key: str, value: str) -> str:
    folder = _beside(file, value)
    try:
        found = bool(value.strip()) and folder.is_dir()
    except OSError:
        found = False
    if not found:
        raise file.error(("content", key), f'content.{key} must name a folder, not "{value}"')
    return str(folder)
