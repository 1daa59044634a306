import codecs

import pytest

from moo.content.files import ContentError, files_in, read_text

TEXT = "The caf\u00e9\nis open.\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_text_is_the_same_with_any_line_ending_or_a_byte_order_mark(tmp_path, mark, ending):
    path = tmp_path / "page.txt"
    path.write_bytes(mark + TEXT.replace("\n", ending).encode())
    assert read_text(path) == TEXT


def test_files_that_were_joined_lose_both_byte_order_marks(tmp_path):
    path = tmp_path / "page.txt"
    path.write_bytes(TEXT.encode("utf-8-sig") * 2)
    assert read_text(path) == TEXT * 2


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (TEXT.encode("cp1252"), 1),
        (TEXT.encode("utf-8-sig") + b"It\x92s late.\n", 3),
        (b"One.\r\nTwo.\rThree \xe9.", 3),
        (TEXT.encode("utf-16"), 1),
        (codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"), 1),
        ("Only ASCII.".encode("utf-16-le"), 1),
        (TEXT.encode("utf-32"), 1),
        (b"PK\3\4\0\0", 1),
        (b"\x81\x8d", 1),
    ],
)
def test_a_file_that_is_not_utf8_is_refused_with_its_line_and_what_to_do(tmp_path, data, line):
    path = tmp_path / "page.txt"
    path.write_bytes(data)
    with pytest.raises(ContentError) as caught:
        read_text(path)
    advice = "this is not UTF-8 text. Save the file as UTF-8."
    assert str(caught.value) == f"{path}, line {line}: {advice}"


def test_hidden_files_and_what_editors_leave_are_passed_over(tmp_path):
    for name in ("B.TOML", "a.toml", "._a.toml", "a.toml~", "#a.toml#", "~$a.toml", "a.toml.bak"):
        (tmp_path / name).touch()
    assert [path.name for path in files_in(tmp_path, ".toml")] == ["a.toml", "B.TOML"]


def test_a_file_that_notepad_renamed_is_not_silently_left_out(tmp_path):
    (tmp_path / "rooms.toml.txt").touch()
    with pytest.raises(ContentError, match=r"Rename it to rooms\.toml\."):
        files_in(tmp_path, ".toml")
