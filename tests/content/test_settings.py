import pytest
from attrs import Factory, frozen

from moo.content.files import ContentError
from moo.content.settings import load_settings
from moo.content.toml import read_toml
from moo.model.settings import Settings


@pytest.fixture
def path(tmp_path):
    return tmp_path / "moo.toml"


def loaded(path, text):
    path.write_text(text, encoding="utf-8")
    return load_settings(path)


def test_no_file_or_an_empty_one_gives_the_defaults(path):
    assert load_settings(None) == loaded(path, "") == Settings()


def test_values_are_read_whatever_the_case_of_their_keys(path):
    settings = loaded(path, '[Tables]\nTURN_SECONDS = 45\n[limits]\nexempt = ["10.0.0.0/8"]')
    assert settings.tables.turn_seconds == 45
    assert settings.limits.exempt == ("10.0.0.0/8",)
    assert settings.economy == Settings().economy


def test_content_folders_are_relative_to_the_settings_file(path):
    (path.parent / "Rooms").mkdir()
    content = loaded(path, 'content.world = "Rooms"').content
    assert (content.world, content.help) == (str(path.parent / "Rooms"), None)


@pytest.mark.parametrize(
    ("text", "key", "cause"),
    [
        ('[limits]\nconnections = "5"', "limits.connections", 'a whole number, not the text "5".'),
        ("[limits]\nconnections = true", "limits.connections", "a whole number, not true."),
        ("[limits]\nconnections = 1.5", "limits.connections", "must be a whole number, not 1.5."),
        ("[tables]\nturn_seconds = nan", "tables.turn_seconds", "must be a number, not nan."),
        ("[tables]\nturn_seconds = -1", "tables.turn_seconds", "must be from 0 to 86,400, not -1."),
        ('limits.exempt = "127.0.0.1"', "limits.exempt", "must be a list in square brackets"),
        ("[limits]\nexempt = [\n  1,\n]", "each item of limits.exempt", "must be text in quotes"),
        ('[limits]\nexempt = ["home"]', "limits.exempt", "holds 'home', which is not an address"),
        ("tables = 5", "tables", "must be a section of keys and values, not 5."),
        ("[[tables]]", "tables", "must be a section of keys and values, not a list."),
        ("[tables]\nturn-second = 5", "tables.turn-second", "key. Did you mean turn_seconds?"),
        ("[limits]\n[table]\nturn_seconds = 5", "table", "Did you mean tables?"),
        ("[limits]\nturn_seconds = 5", "limits.turn_seconds", "mean turn_seconds, under [tables]?"),
        ("turn_seconds = 5", "turn_seconds", "Did you mean turn_seconds, under [tables]?"),
        ("[content]\nzzz = 1", "content.zzz", "is not a known key. Use world or help."),
        ("[content]\nworld = 1", "content.world", "must be text in quotes, not 1."),
        ('[content]\nworld = "missing"', "content.world", 'must name a folder, not "missing".'),
        ('[content]\nworld = ""', "content.world", 'must name a folder, not "".'),
        ("[tables]\n[TABLES]", "tables", "is given twice"),
    ],
)
def test_a_mistake_gives_the_file_the_key_and_the_cause(path, text, key, cause):
    with pytest.raises(ContentError) as caught:
        loaded(path, text)
    assert str(caught.value).startswith(f"{path}: {key} ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("[tables]\n[tables]\n", 2, "Give each key and section only once."),
        ("[web]\nmetrics = true\nmetrics = true", 3, "Give each key and section only once."),
        ("[content]\nworld = rooms\n", 2, "Text goes in quotes"),
        ("[content]\nworld = \u201crooms\u201d\n", 2, "Use straight quotes"),
        ('[content]\nworld = "C:\\moo"\n', 2, "backslashes in single quotes"),
    ],
)
def test_bad_syntax_gives_the_file_the_line_and_advice(path, text, line, advice):
    with pytest.raises(ContentError) as caught:
        loaded(path, text)
    assert str(caught.value).startswith(f"{path}, line {line}: this is not valid TOML: ")
    assert advice in str(caught.value)


def test_a_quote_that_is_never_closed_is_refused(path):
    with pytest.raises(ContentError, match=r"moo\.toml: .*unterminated string\. Close every quote"):
        loaded(path, '[content]\nworld = """rooms\n\n\n')


def test_a_missing_file_is_named(path):
    with pytest.raises(ContentError, match=r"moo\.toml: cannot be read: no such file"):
        load_settings(path)


def test_switches_and_optional_numbers_are_strict_too(path):
    @frozen
    class Section:
        on: bool = False
        port: int | None = None

    @frozen
    class File:
        section: Section = Factory(Section)

    path.write_text("[section]\non = true\nport = 0")
    assert read_toml(path, File) == File(Section(True, 0))
    for wrong in ("on = 1", 'on = "false"', 'port = "80"', "port = false"):
        path.write_text(f"[section]\n{wrong}")
        with pytest.raises(ContentError, match=r"moo\.toml: section\.\w+ must be"):
            read_toml(path, File)
