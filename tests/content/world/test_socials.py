import re
import shutil

import pytest

from moo.commands import synonyms
from moo.commands.registry import all_commands
from moo.content.files import ContentError, built_in
from moo.content.world.load import load_world
from moo.games import discover
from moo.rules import Refused
from moo.server import check
from moo.text.pronouns import PRONOUNS
from moo.text.social_wording import LISTENER, Person, worded

GAMES = discover()
PLAN = load_world(built_in("world"), GAMES)
# Those of Farkle, Yacht, Crazy Eights, Hearts and Spades too.
MOVES = {"keep", "bank", "score", "sheet", "play", "draw", "pass", "partner", "nil"}
MOVES |= {verb for game in GAMES.values() for verb in game.verbs}
NEWS = {"give", "take", "pay", "drop", "pick", "join", "leave", "arrive", "open", "win", "lose"}
GOOD = '[socials.ours]\npurr.alone = "{purr|purrs}"\npurr.target = "{purr|purrs} at {name}"\n'


def means_something(game, line):
    try:
        return bool(game.implied(line))
    except Refused:
        return True


def test_no_built_in_social_has_a_word_that_means_something_else():
    exits = [
        (name, *way.aliases) for room in PLAN.rooms.values() for name, way in room.exits.items()
    ]
    taken = MOVES.union(all_commands(), synonyms.LINES, synonyms.VERBS, synonyms.NEAR_VERBS, *exits)
    assert not taken & PLAN.socials.keys()
    lines = [line for word in PLAN.socials for line in (word, f"{word} bo")]
    assert not [line for line in lines for game in GAMES.values() if means_something(game, line)]


def test_every_built_in_social_is_a_short_sentence_that_is_no_move_and_no_news():
    bo = Person("Bo")
    for social in PLAN.socials.values():
        own = [worded(social.alone, LISTENER), worded(social.target, LISTENER, bo)]
        assert not {line.split()[1].rstrip(".") for line in own} & (MOVES | NEWS), social.name
        for ada in (Person("Ada", each) for each in PRONOUNS.values()):
            aimed = [worded(social.target, ada, target) for target in (ada, bo, LISTENER)]
            for line in (*own, worded(social.alone, ada), *aimed):
                assert re.fullmatch(r"(You|Ada)( [A-Za-z'-]+){1,7}\.", line)


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(built_in("world"), tmp_path / "world")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"{purr|purrs}"', '"purrs"', "socials.ours.purr.alone needs its verb in both forms"),
        ('"{purr|purrs}"', '"{purr|}"', "socials.ours.purr.alone cannot have {purr|}. Use "),
        ('"{purr|purrs}"', '"{purr|purrs} {name}"', "purr.alone cannot have {name}. Use {them}"),
        ("{name}", "{his} {name}", "socials.ours.purr.target cannot have {his}."),
        ("{name}", "{name", "purr.target has a curly bracket without its partner"),
        ("{name}", "you", "purr.target needs {name} or {name's}"),
        ("{name}", "{name}\\u001b", "purr.target holds a control character"),
        ("purr.target", "purr.targt", "purr.targt is not a known key. Did you mean target?"),
        ("purr.target", "#", "socials.ours.purr has no target"),
        ("purr.", '"purr on".', 'the name "purr on" must be one plain word'),
        ("purr.", "wave.", '"wave" is taken by socials.greetings.wave in socials.toml'),
        ("\npurr.alone", '\npurr.aliases = ["LOL"]\npurr.alone', '"lol" is taken by'),
    ],
)
def test_a_bad_social_is_refused_with_its_file_and_the_cause(folder, old, new, cause):
    (folder / "zoo.toml").write_text(GOOD.replace(old, new))
    with pytest.raises(ContentError, match=rf"zoo\.toml: .*{re.escape(cause)}"):
        load_world(folder, GAMES)


def test_check_finds_a_bad_social(folder, tmp_path):
    (folder / "socials.toml").write_text(GOOD.replace("{name}", "{nam}"))
    (tmp_path / "settings.toml").write_text(f"content.world = '{folder}'")
    with pytest.raises(ContentError, match=r"socials\.toml: .*cannot have \{nam\}"):
        check(tmp_path / "settings.toml")


def test_case_spaces_and_what_windows_saves_make_no_difference(folder):
    text = GOOD.replace("purr.", "Purr.").replace("{name}", " { Name\u2019s }  feet")
    text = text.replace("|", " | ").replace("\n", "\r\n")
    (folder / "socials.toml").write_bytes(text.encode("utf-8-sig"))
    purr = load_world(folder, GAMES).socials["purr"]
    assert worded(purr.target, Person("Ada"), LISTENER) == "Ada purrs at your feet."


@pytest.mark.parametrize("word", ["knock", "open", "shut"])
def test_a_social_keeps_its_word_from_the_verbs_of_doors_and_things(folder, open_tavern, word):
    (folder / "zoo.toml").write_text(GOOD.replace("purr.", f"{word}."))
    tavern = open_tavern(content={"world": str(folder)})
    assert tavern["Ada"].type(word)[0].startswith("You purr")
