import codecs

import pytest

from moo.content.files import ContentError, files_in, read_text

TEXT = "The caf\u00e9\nis open.\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp1252"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_text_is_the_same_however_it_was_saved(tmp_path, mark, encoding, ending):
    path = tmp_path / "page.txt"
    path.write_bytes(mark + TEXT.replace("\n", ending).encode(encoding))
    assert read_text(path) == TEXT


@pytest.mark.parametrize("data", [TEXT.encode("utf-16-le"), b"PK\3\4\0\0", b"\x81\x8d"])
def test_a_file_that_is_not_text_is_refused(tmp_path, data):
    path = tmp_path / "page.txt"
    path.write_bytes(data)
    with pytest.raises(ContentError, match=r"page\.txt: this is not plain text"):
        read_text(path)


def test_hidden_files_and_what_editors_leave_are_passed_over(tmp_path):
    for name in ("B.TOML", "a.toml", "._a.toml", "a.toml~", "#a.toml#", "~$a.toml", "a.toml.bak"):
        (tmp_path / name).touch()
    assert [path.name for path in files_in(tmp_path, ".toml")] == ["a.toml", "B.TOML"]


def test_a_file_that_notepad_renamed_is_not_silently_left_out(tmp_path):
    (tmp_path / "rooms.toml.txt").touch()
    with pytest.raises(ContentError, match=r"Rename it to rooms\.toml\."):
        files_in(tmp_path, ".toml")
