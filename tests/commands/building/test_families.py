import pytest

from moo.domain.objects import parents
from tests.commands.building.sites import number


@pytest.fixture
def family(den):
    """Bo's candle is a child of Ada's lamp, which has a description and a message."""
    den["Ada"].type("@create lamp", "@describe lamp as Bright.", "@drop_succeeded lamp is Clunk.")
    den["Bo"].type(f"@create {number(den, 'lamp')} named candle")
    return den


def test_every_kind_that_is_listed_can_be_made(den):
    kinds = [line.split()[0] for line in den["Ada"].type("@classes")[:-1]]
    assert kinds == ["$thing", "$note", "$container", "$board"]
    for kind in kinds:
        den.run(f"Ada> @create {kind} named Odd\nAda> @show it\nAda: ... is a {kind}, and Ada's.")


@pytest.mark.parametrize("typed", ["$NOTE letter", "note named letter", "a $note called letter"])
def test_a_kind_can_be_given_as_it_is_heard(den, typed):
    den.run(f"Ada> @create {typed}\nAda> @show it\nAda: The thing letter (#...) is a $note...")


def test_a_name_that_only_starts_with_a_kind_is_a_name(den):
    den.run("Ada> @create note pad\nAda> @show it\nAda: The thing note pad (#...) is a $thing...")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("@create $room named Attic", "You can create a $thing, ... For rooms, use @dig."),
        ("@create #1 named Attic", "You can create a $thing, ... For rooms, use @dig."),
        ("@create #9999 named wick", "No room, exit or thing is #9999...."),
        ("@create $note named", "Create what?..."),
        ("@create $note named pig board", "That could pass for a board..."),
        ("@chparent lamp", "Change whose parent, to what?..."),
        ("@chparent lamp to lamp", "That would make it its own ancestor...."),
        ("@chparent lamp to CANDLE", "That would make it its own ancestor...."),
        ("@chparent lamp to here", "Only things have parents and children."),
        (
            "@chparent lamp to board",
            "Only something built, or a part of the world, can be a parent.",
        ),
        ("@chparent lamp to NOTICES", "...is a $note, and this is a $thing...."),
        ("@chparent CANDLE to nothing", "You can't change the thing candle..."),
    ],
)
def test_a_bad_kind_or_parent_is_explained_and_changes_nothing(family, line, why):
    line = line.replace("CANDLE", number(family, "candle"))
    line = line.replace("NOTICES", number(family, "noticeboard"))
    before = set(family.world.things)
    family.run(f"Ada> {line}\nAda: {why}")
    assert set(family.world.things) == before


def test_a_child_follows_its_parent_until_it_has_its_own_or_leaves(family):
    family.run("""
        Ada> @describe lamp as Dim.
        Ada> @show lamp
        Ada: It is the parent of 1 thing.
        Bo> look candle
        Bo: You see your candle. Dim.
        Bo> @describe candle as Waxy.
        Bo> look candle
        Bo: You see your candle. Waxy.
        Bo> drop candle
        Bo: From the candle: Clunk.
        Bo> @chparent candle to nothing
        Bo> get candle
        Bo> drop candle
        Bo: You drop your candle.
    """)


def test_a_child_has_none_of_its_parents_lock_or_writing(den):
    den.run(f"""
        Ada> @create {number(den, "noticeboard")} named slate
        Ada> drop slate
        Cy> read slate
        Cy: Nothing is written there.
        Cy> write Hello on slate
        Cy: That is not yours to write on....
    """)


@pytest.mark.parametrize(
    "ending",
    [
        "Ada> @recycle lamp",
        "Ada> give lamp to Cy\nCy> out\nCy> store\nCy> sell lamp",
        "Wiz> @delete Ada\nWiz> yes",
    ],
    ids=["recycled", "sold", "deleted"],
)
def test_a_child_keeps_what_it_had_when_its_parent_goes(family, ending):
    family.run(ending)
    assert "lamp" not in [thing.name for thing in family.world.things]
    family.run("""
        Bo> look candle
        Bo: You see your candle. Bright.
        Bo> drop candle
        Bo: From the candle: Clunk.
    """)


def test_a_grandchild_takes_the_place_of_its_recycled_parent(family):
    family.run(f"""
        Bo> @create {number(family, "candle")} named stub
        Bo> @recycle candle
        Bo> @show stub
        Bo: Its parent is the thing lamp (#...).
    """)


def test_a_gag_covers_words_that_are_inherited(family):
    family.run("""
        Bo> @gag Ada
        Bo> look candle
        Bo: You see your candle.
        Bo> drop candle
        Bo: You drop your candle.
    """)


def test_a_family_is_only_so_deep_even_when_two_are_joined(family):
    family["Ada"].type("@create link0")
    for n in range(1, parents.MOST_GENERATIONS):
        family["Ada"].type(f"@create {number(family, f'link{n - 1}')} named link{n}")
    family.run(f"""
        Ada> @create {number(family, "link7")} named link8
        Ada: A family can have 8 generations....
        Ada> @chparent lamp to link6
        Ada: A family can have 8 generations....
        Ada> @chparent lamp to link5
        Ada: Now the thing lamp (#...) is a child of the thing link5 (#...).
    """)


def test_a_parent_has_only_so_many_children(family, monkeypatch):
    monkeypatch.setattr(parents, "MOST_CHILDREN", 1)
    family.run(f"Bo> @create {number(family, 'lamp')} named wick\nBo: A thing can have 1 child...")
