import pytest

from moo.commands.registry import all_commands
from tests.commands.building.sites import number, staffed


@pytest.fixture
def site(tavern):
    """Ada stands in her Den with her lamp. It has an exit north to her Porch."""
    staffed(tavern)["Ada"].type(
        "@dig Den", "@go den", "@dig north,n|south,s to Porch", "@create brass lamp", "drop lamp"
    )
    tavern["Ada"].type("@lock north with everyone", f"@chparent lamp to {number(tavern, 'crate')}")
    return tavern


def everything(tavern):
    world = tavern.world
    built = [set(world.rooms), set(world.exits), set(world.things), list(world.properties)]
    return [*built, [player.room for player in world.players]]


def deeds(tavern):
    return [act.text for act in tavern.world.wizard_actions]


def test_a_builder_digs_describes_and_renames_and_it_all_outlasts_a_restart(tavern):
    staffed(tavern).run("""
        Ada> @dig the Den
        Ada: You dig the room The Den (#...).
        Ada> @go den
        Ada: You are in The Den.
        Ada: There are no exits. Type home for the tavern.
        Ada> @dig North, n|south,s TO \u201cStairway to Heaven\u201d
        Ada: You dig the exit north (#...) from The Den to Stairway to Heaven.
        Ada: You dig the exit south (#...) from Stairway to Heaven to The Den.
        Ada> @dig out to #1
        Ada> @describe here as "Snug as a bug"
        Ada> @describe n as Steep.
        Ada> @rename north to stairs,up
        Ada> @create $thing named "a brass lamp,light"
        Ada> @describe it as Dented.
        Ada> drop light
        (restart)
        (Ada returns)
        Ada: You are in The Den. Snug as a bug.
        Ada: You see your brass lamp.
        Ada: Exits: stairs and out.
        Ada> look light
        Ada: You see your brass lamp. Dented.
        Ada> examine up
        Ada: The stairs exit leads to Stairway to Heaven. Steep.
        Ada: It is #..., and leads to #.... Ada built it.
        Ada> @audit
        Ada: You have built 6 of 50 allowed.
        Ada: The thing brass lamp (#...), in The Den.
        Ada> out
        Ada> examine here
        Ada: It is #1.
    """)


TRESPASSES = [
    "@dig east to Annex",
    "@dig east to #1",
    "@describe here as Mine.",
    "@describe north as Mine.",
    "@describe lamp as Mine.",
    "@rename here to Mine",
    "@rename north to mine",
    "@rename lamp to mine",
    "@recycle here",
    "@recycle north",
    "@recycle lamp",
    "@teleport lamp to me",
    "@teleport lamp to #1",
    "@teleport Ada to #1",
    "@lock north with me",
    "@unlock north",
    "@leave north is Mine.",
    "@take_succeeded lamp is Mine.",
    "@detail rug as Mine.",
    "@chparent lamp to nothing",
    "@set lamp.mine to 1",
    "@eject Ada",
]


def test_a_builder_cannot_touch_what_another_owns_with_any_building_command(site):
    building = {known.name for known in all_commands().values() if known.needs == "builder"}
    only_ask = {"@audit", "@classes", "@list", "@messages", "@show", "@verbs"}
    assert {line.split()[0] for line in TRESPASSES} == building - only_ask - {"@create", "@go"}
    site["Bo"].type("@dig Shed", "@go den")
    before = everything(site)
    for line in TRESPASSES:
        refusal, _ = site["Bo"].type(line, "yes")
        assert refusal.startswith(
            ("You can't change", "An exit from Den", "Only a wizard", "You can eject only")
        ), line
        assert everything(site) == before, line
    site.run(f"""
        Bo> @go shed
        Bo> @dig east|west to {number(site, "Den")}
        Bo: An exit from Den is not yours to make or change. Ask a wizard.
        Bo> @teleport board to den
        Bo: You can teleport a thing only to me, to here, or to a room of yours.
    """)
    assert everything(site)[:3] == before[:3]


@pytest.mark.parametrize("line", [line for line in TRESPASSES if line != "@teleport lamp to me"])
def test_a_wizard_changes_what_another_built_and_it_is_recorded_once(site, line):
    site["Wiz"].type("@go den")
    before, recorded = everything(site), len(deeds(site))
    site["Wiz"].type(line, "yes")
    assert everything(site) != before
    assert len(deeds(site)) == recorded + 1


def test_even_a_wizard_cannot_change_what_the_world_files_define(site):
    before = everything(site)
    for target in ("here", "store", "notice", "my board"):
        for line in (f"@describe {target} as X", f"@rename {target} to y", f"@recycle {target}"):
            assert "comes from the world's files" in site["Wiz"].type(line)[0], line
    assert "comes from the world's files" in site["Wiz"].type("@move notice to den")[0]
    assert everything(site) == before


def test_a_wizard_adds_and_removes_an_exit_in_a_public_room(site):
    site["Wiz"].type(f"@dig den to {number(site, 'Den')}")
    assert "den" in site["Cy"].messages("Room.Info")[-1]["exits"]
    site["Wiz"].type("@recycle den")
    assert "den" not in site["Cy"].messages("Room.Info")[-1]["exits"]
    assert [deed[:16] for deed in deeds(site)[-2:]] == ["Wiz dug the exit", "Wiz recycled the"]


def test_the_quota_counts_gifts_and_a_dig_is_whole_or_not_at_all(open_tavern):
    staffed(open_tavern(limits={"exempt": ["127.0.0.1"], "building_quota": 3})).run("""
        Ada> @create widget
        Ada> sell widget
        Ada: Shops pay nothing for what was built. ...
        Ada> give widget to Cy
        Ada> @dig Den
        Ada> @go den
        Ada> @dig north to Porch
        Ada: That would go over your quota of 3. ...
        Ada> @create lamp
        Ada> @create rug
        Ada: That would go over your quota of 3. ...
        Cy> store
        Cy> sell widget
        Cy: You sell your widget for nothing.
        Ada> @create rug
        Ada: You create the thing rug ...
    """)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("@dig " + "x" * 41, "A name can have 40."),
        ("@dig #$#mcp", "Dig what"),
        ("@dig !!SOUND(x)", "A name starts with"),
        ("@dig Den. You win", "A name starts with"),
        ("@dig t\u0430vern", "Room #1 has that name."),
        ("@dig here", "already has a meaning"),
        ("@dig east to #999", "No room, exit or thing"),
        ("@dig east| to Annex", "one word"),
        ("@dig back door to Annex", "one word"),
        ("@dig a1,a2,a3,a4,a5,a6 to Annex", "too many names"),
        *((f"@dig {w} to Annex", "has a meaning") for w in ("look", "i", "liar", "pig", "me")),
        ("@dig east,n to Annex", "already an exit called n"),
        *((f"@create {name}", "could pass for") for name in ("pig b\u043eard", "Liar's Dice")),
        ("@rename lamp to lamp,board", "could pass for"),
        ("@create 500 credits", "could pass for"),
        ("@create the", "already has a meaning"),
        ("@create $room named Annex", "You can create a $thing"),
        ("@describe here as " + "x" * 1001, "A description can have 1,000."),
        ("@describe here", "Describe what"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_name_or_description_is_refused_in_one_line(site, line, why):
    before = everything(site)
    [refusal] = site["Ada"].type(line)
    assert why in refusal
    assert everything(site) == before


def test_a_room_holds_only_so_many_exits(site):
    heard = site["Ada"].type(*(f"@dig way{n} to #1" for n in range(20)))
    assert [line.startswith("A room can have 20") for line in heard] == [False] * 19 + [True]


@pytest.mark.parametrize("text", ["It's your turn.", "#$#mcp", "!!SOUND(x)", "$sphook x"])
def test_a_builders_words_never_start_a_line(site, text):
    site["Ada"].type(*(f"@describe {work} as {text}" for work in ("here", "north", "lamp")))
    site["Ada"].type("@rename here to You win", "@rename lamp to you win", "@rename n to you-win")
    heard = site["Bo"].type(
        "@go you win", "look you-win", "x 1.win", "exits", "drop board", "setup 0", "tables"
    )
    heard += site["Ada"].type("@audit", "get win", "i", "who", "@recycle here")
    assert sum(text in line for line in heard) == 3
    assert not [line for line in heard if line.startswith((text, "You win", "You-win"))]


def test_a_muted_builder_puts_no_words_up(site):
    site["Wiz"].type("@mute Ada 1 hour")
    for line in ("@dig Shed", "@create rug", "@describe here as Rude.", "@rename lamp to rude"):
        assert site["Ada"].type(line)[0].startswith("A wizard has muted you"), line


def test_recycling_a_room_waits_for_the_game_and_sends_everyone_and_everything_home(site):
    site["Bo"].type("@dig Shed", "@go shed", f"@dig east to {number(site, 'Den')}", "east")
    site.run("""
        Wiz> @teleport Cy to den
        Cy: Wiz teleports you to Den.
        Cy: You are in Den.
        Cy> @sethome
        Ada> @recycle here
        Ada: Recycle the room Den (#...), with every exit to and from it? Type yes or no.
        Cy> drop board
        Cy> setup 50
        Ada> yes
        Ada: A game is set up in Den. Try again when it is over.
        Wiz> @teleport Cy to tavern
        Wiz: Cy is seated at a game. ...
        Wiz> @go den
        Wiz> @teleport Cy's board to tavern
        Wiz: That board is bolted down for a game. ...
        Cy> leave
        (Cy drops off)
        Ada> @recycle here
        Ada> yes
        Ada: You recycle the room Den (#...).
        Ada: The Tavern.
        Ada: Your brass lamp is back in your inventory.
        Bo: You lose the exit east (#...), as Den has been recycled.
        Bo: The Tavern.
        (Cy returns)
        Cy: The Tavern.
        Cy: While you were away: You are moved to The Tavern, as Den is recycled.
        Cy> i
        Cy: You have a liar's dice board and 1,000 credits.
        Ada> @audit
        Ada: You have built 2 of 50 allowed.
    """)


def test_a_builder_fetches_and_sends_their_things(site):
    site.run("""
        Ada> home
        Ada> @move lamp to me
        Ada: You teleport the thing brass lamp (#...) to your inventory.
        Ada> @teleport lamp to here
        Cy: Ada teleports a brass lamp here.
        (31 minutes pass)
        Ada: Your brass lamp is back in your inventory.
    """)


def test_a_built_thing_stays_for_as_long_as_its_owner_may_build_there(site):
    site.run("""
        Ada> @recycle here
        Ada> no
        Ada: The room stays.
        (2 hours pass)
        Ada: (nothing)
        Wiz> @unbuilder Ada
        (31 minutes pass)
        Ada: Your brass lamp is back in your inventory.
    """)


def test_a_home_with_no_exits_is_no_trap(site):
    site.run("""
        Bo> @dig Shed
        Bo> @teleport to shed
        Bo> @sethome
        Bo> look
        Bo: There are no exits. Type home tavern for the tavern.
        Bo> home tavern
        Bo: The Tavern.
        Bo> home
        Bo: You are in Shed.
    """)


def test_the_way_to_the_tavern_is_known_from_a_home_with_no_exit_to_it(site):
    site.run("""
        Ada> @sethome
        Ada> way to snug
        Ada: To reach The Snug, type home tavern, then snug.
    """)


def test_a_slip_builds_nothing_and_is_explained(site):
    before = everything(site)
    site.run("""
        Ada> @dig east to
        Ada: Dig what, and where to? ...
        Ada> @rename me to Eve
        Ada: That is a player. ...
    """)
    assert everything(site) == before


def test_an_owner_hears_where_a_wizard_has_sent_their_thing(site):
    site["Ada"].type("get lamp")
    site.run(f"""
        Wiz> @teleport {number(site, "brass lamp")} to snug
        Ada: Wiz teleports your brass lamp to The Snug.
    """)


def test_a_wager_prompt_that_is_left_behind_by_a_teleport_closes(site):
    site.run("""
        Cy> drop board
        Cy> setup
        Wiz> @teleport Cy to den
        Cy> 10
        Cy: That board is no longer here. ...
        Cy> xyzzy
        Cy: I don't understand that. ...
    """)


@pytest.mark.parametrize(
    "names", ['"brass bell",gong', '"brass bell", "gong"', '"brass bell,gong"']
)
def test_each_name_of_a_new_thing_may_be_quoted(site, names):
    site.run(f"""
        Ada> @create $thing named {names}
        Ada> look gong
        Ada: You see your brass bell.
    """)


@pytest.mark.parametrize("name", ["peanuts", "some peanuts"])
def test_a_plural_name_makes_good_english(tavern, name):
    staffed(tavern).run(f"""
        Ada> @create {name}
        Ada: You create the thing peanuts (#...), and are carrying them.
        Ada> drop them
        Ada: You drop your peanuts.
        Bo: Ada drops some peanuts.
        Ada> inventory
        Ada: Your peanuts are in The Tavern.
        Bo> get some peanuts
        Bo: Those are Ada's peanuts, and only their owner can take them. You can look at them.
        (1 hour passes)
        Ada: Your peanuts are back in your inventory.
    """)
