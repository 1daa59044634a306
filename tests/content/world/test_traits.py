"""Notes, containers, locks, messages and details in the world files."""

import pytest

from moo.content.files import ContentError
from moo.content.world.load import load_world
from tests.commands.building.sites import number, staffed

TAVERN = """
[rooms.yard]
name = "Yard"
description = "Wet."
[rooms.tavern]
name = "Tavern"
description = "Warm."
"""
GATE = 'exits.gate.to = "yard"\n'
CUP = 'scenery.cup.name = "cup"\nscenery.cup.description = "Tin."\n'
JAR = 'scenery.jar = { name = "jar", description = "Clay.", kind = "Container" }\n'
SLATE = """
scenery.slate.name = "slate"
scenery.slate.description = "Grey."
scenery.slate.kind = "note"
scenery.slate.lock = "everyone"
scenery.slate.lines = ["Old"]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "world").mkdir()
    return tmp_path / "world"


def write(folder, text):
    (folder / "rooms.toml").write_text(TAVERN + text, encoding="utf-8")


@pytest.fixture
def opened(folder, open_tavern):
    def opened(text):
        write(folder, text)
        return staffed(open_tavern(content={"world": str(folder)}))

    return opened


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CUP + 'scenery.cup.kind = "box"', "cup.kind must be thing, note, container or board"),
        (CUP + 'scenery.cup.lines = ["Hi"]', 'cup has lines, so its kind must be "note"'),
        (CUP + 'scenery.cup.lines = "Hi"', "cup.lines must be a list"),
        (CUP + 'scenery.cup.aliases = [" "]', "cup.aliases has no words in it"),
        (CUP + 'scenery.cup.inside = "jug"', "cup.inside must name a container in the same room"),
        (CUP + 'scenery.cup.inside = "cup"', "cup.inside must name a container in the same room"),
        (JAR.replace(" }", ', inside = "jar" }'), "which can hold no other"),
        (CUP + 'scenery.cup.kind = "board"', "needs the verb rules, and a name that ends in board"),
        (CUP + 'scenery.cup.kind = "board"\nscenery.cup.lock = "everyone"', "takes no lock"),
        (CUP + 'scenery.cup.verbs.x = "pass"', 'the name "x" must be 2 to 20 letters'),
        (CUP + 'scenery.cup.verbs.tap = "pass\\nif"', "cup.verbs.tap has a mistake at its line 2"),
        (CUP + GATE + 'exits.gate.lock = "tavern.cop"', "not scenery. Did you mean tavern.cup?"),
        (
            CUP + GATE + 'exits.gate.lock = "tavern.cup ||"',
            "gate.lock must be everyone, or scenery",
        ),
        (GATE + 'exits.gate.messages.oleav = "Bye"', "is not a message. Did you mean oleave?"),
        (CUP + 'scenery.cup.messages.leave = "Bye"', "cup.messages.leave is not a message"),
        ('details.wall = "\\u001b[2J"', "tavern.details holds a control character"),
        ('details.wall = ""', "tavern.details has no words in it"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_mistake_gives_the_key_and_the_cause(folder, text, cause):
    write(folder, text)
    with pytest.raises(ContentError, match=r"rooms\.toml: (in )?rooms\.tavern\.") as caught:
        load_world(folder, [])
    assert cause in str(caught.value)


def test_the_worlds_own_words_are_heard_with_no_mark(opened):
    more = """
    scenery.cup.inside = "Jar"
    scenery.cup.aliases = ["Mug"]
    scenery.cup.messages.take_succeeded = "It is warm"
    exits.gate.lock = "Tavern.Cup"
    exits.gate.messages = { nogo = "It is barred", oleave = "slips out with %p cup" }
    details."Old Wall" = "It leans"
    """
    opened(CUP + JAR + GATE + more).run("""
        Cy> look wall
        Cy: It leans.
        Cy> gate
        Cy: It is barred.
        Cy> open jar
        Cy> get mug
        Cy: It is warm.
        Cy> gate
        Bo: Cy slips out with their cup.
    """)


def test_editing_a_note_keeps_what_players_wrote_and_returns_what_was_borrowed(opened, folder):
    cup_in_jar = CUP + JAR + 'scenery.cup.inside = "jar"\n'
    tavern = opened(SLATE + cup_in_jar)
    tavern["Cy"].type("write Mine on slate", "open jar", "get cup")
    write(folder, SLATE.replace("Old", "New") + cup_in_jar)
    tavern.run("(restart)\n(restart)\n(Cy returns)\nCy> open jar\nCy: ... It holds a cup.")
    assert tavern["Cy"].type("read slate") == ["New.", 'Cy wrote, "Mine"']


@pytest.mark.parametrize("edited", ["", JAR.replace("Container", "note")], ids=["gone", "changed"])
def test_scenery_that_goes_or_changes_kind_costs_nobody_anything(opened, folder, edited):
    tavern = opened(CUP + JAR + 'scenery.cup.lock = "everyone"')
    tavern["Bo"].type("@create bead", "open jar", "put bead in jar", "get cup")
    tavern["Ada"].type(f"@create {number(tavern, 'jar')} named pot")
    tavern["Ada"].type(f"@lock pot with {number(tavern, 'cup')} || me")
    write(folder, edited)
    tavern.run("""
        (restart)
        (Ada returns)
        (Bo returns)
        Bo> inventory
        Bo: You have a bead and 1,000 credits.
        Ada> look pot
        Ada: You see your pot. Clay.
        Ada> open pot
        Ada: You open the pot. It is empty.
        (31 minutes pass)
    """)


def test_scenery_that_was_moved_to_a_built_room_outlasts_the_room(opened):
    loose = 'scenery.cup.lock = "everyone"\nscenery.cup.verbs.stand = "move(this, here)"'
    opened(CUP + loose).run("""
        Ada> get cup
        Ada> @dig Den
        Ada> @go Den
        Ada> stand cup
        Ada> @recycle here
        Ada> yes
        Ada: You recycle the room Den ...
        Ada> look
        Ada: You see a cup.
    """)
