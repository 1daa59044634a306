import re
from pathlib import Path

from attrs import asdict

from moo.model.settings import Settings

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text()


def test_the_transcript_is_word_for_word_what_ada_hears(tavern):
    ada, bo = tavern["Ada"], tavern["Bo"]
    tavern.chance.outcomes.extend([1, 3, 5, 5, 6, 2, 2, 4, 5, 6])
    bo_answers = {"setup 50": "join", "bid 3 fives": "liar"}
    shown = re.search(r"```text\n(.*?)```", README, re.DOTALL)[1].splitlines()

    played = []
    for command in [line[2:] for line in shown if line.startswith("> ")]:
        before = len(ada.output.heard)
        ada.type(command)
        if command in bo_answers:
            bo.type(bo_answers[command])
        played += [f"> {command}", *ada.output.heard[before:]]

    assert played == shown


def test_the_readme_links_to_every_page_of_the_docs():
    linked = set(re.findall(r"\]\((docs/[\w-]+\.md)\)", README))
    assert linked == {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")}


def test_every_setting_is_in_the_docs():
    docs = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
    keys = [f"{name}.{key}" for name, keys in asdict(Settings()).items() for key in keys]
    assert [key for key in keys if f"`{key}`" not in docs] == []
