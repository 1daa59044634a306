"""Code between fences, which a reader must be able to type just as it is."""

import pytest

from moo.content.files import ContentError
from moo.content.help.load import load_help


def page(folder, text):
    (folder / "building").mkdir()
    (folder / "building" / "bell.txt").write_text(text, encoding="utf-8")
    return load_help(folder).find("bell")


@pytest.mark.parametrize("fence", ["```", "```python", " ``` text "])
def test_code_keeps_its_indents_and_marks_and_gains_no_full_stop(tmp_path, fence):
    text = f"Type this:\n{fence}\nif a:  \n\t# `one\n\n    - 1\n.\n```\nThen ring it"
    lines = ["Type this:", "if a:", "    # `one", "    - 1", ".", "Then ring it."]
    assert list(page(tmp_path, text).lines()) == lines


def test_code_that_is_never_closed_is_blamed_on_the_line_that_opens_it(tmp_path):
    with pytest.raises(ContentError, match=r"bell\.txt.*5.*not closed"):
        page(tmp_path, "Ring it.\n```\nring\n```\n```\nring again")


def test_empty_code_is_left_out(tmp_path):
    assert [block.kind for block in page(tmp_path, "```\n```\n# Bells").body] == ["heading"]


def test_a_player_hears_code_with_its_indents(tavern):
    assert '    later(5, "on_yawn")' in tavern["Ada"].type("help first program")
