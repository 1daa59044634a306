import shutil

import pytest
from attrs import evolve

from moo.content.files import built_in
from tests.tables.helpers import begin


def test_each_listener_hears_a_social_in_their_own_person(tavern):
    tavern.run("""
        Ada> smile
        Ada: You smile.
        Bo: Ada smiles.
        Ada> hug bo
        Ada: You hug Bo.
        Bo: Ada hugs you.
        Cy: Ada hugs Bo.
        Ada> cry on Bo
        Bo: Ada cries on your shoulder.
        Cy: Ada cries on Bo's shoulder.
        Bo> last chat
        Bo: Ada hugs you.
    """)
    assert tavern["Bo"].output.heard.count("Ada cries on your shoulder.") == 2
    assert "Ada hugs Bo." not in tavern["Bo"].output.heard


@pytest.mark.parametrize("line", ["WAVE  to BOB.", "wave at bo", "/wave bob!", "wave, Bob"])
def test_a_target_is_named_as_people_write(tavern, line):
    tavern["Bob"]
    assert tavern["Ada"].type(line) == ["You wave to Bob."]


@pytest.mark.parametrize("line", ["thanks!", "thank you", "ty all", "Thanks everyone."])
def test_everyone_is_nobody_in_particular(tavern, line):
    assert tavern["Ada"].type(line) == ["You thank everyone."]


def test_a_social_needs_its_target_in_the_room(tavern):
    tavern.run("""
        Bo> snug
        Ada> hug bo
        Ada: Bo is not here. Type page Bo WORDS.
        Bo: (nothing)
        Ada> smile warmly
        Ada: Nobody here has that name. Type smile or smile NAME, or use emote for your own words.
        Ada> smiel
        Ada: I don't understand that. Did you mean smile?
    """)


def test_a_computer_at_ones_table_can_be_a_target(tavern):
    tavern["Ada"].type("play pig vs computer")
    name = tavern.world.table_of.get(tavern["Ada"].client.player).names[1]
    tavern.run(f"""
        Ada> gg {name}
        Bo: Ada thanks {name} for a good game.
    """)


@pytest.mark.parametrize(
    ("typed", "shown", "their", "themself"),
    [
        ("@pronouns she/her", "she, her", "her", "herself"),
        ("@gender Male", "he, him", "his", "himself"),
        ("@pronouns them, they", "they, them", "their", "themself"),
        ("@gender neuter", "it, its", "its", "itself"),
        ("@gender Spivak", "e, em", "eir", "emself"),
        ("@pronouns xe", "xe, xem", "xyr", "xemself"),
        ("@pronouns ze", "ze, zir", "zir", "zirself"),
    ],
)
def test_pronouns_are_kept_shown_and_used(tavern, typed, shown, their, themself):
    tavern.run(f"""
        Ada> {typed}
        Ada: Your pronouns are {shown}.
        (restart)
        (Ada returns)
        (Bo returns)
        Bo> look ada
        Bo: Ada is a traveller between ships. Pronouns: {shown}.
        Ada> doff bo
        Ada: You doff your hat to Bo.
        Bo: Ada doffs {their} hat to you.
        Ada> hug me
        Ada: You hug yourself.
        Bo: Ada hugs {themself}.
        Ada> admire ada
        Ada: You admire your own style.
        Bo: Ada admires {their} own style.
    """)


def test_pronouns_that_were_not_chosen_are_not_shown(tavern):
    tavern.run("""
        Ada> @pronouns she
        Ada> @pronouns zebra
        Ada: I don't know those pronouns. Type @pronouns and she, he, they, it, e, xe, ze or none.
        Ada> @pronouns
        Ada: Your pronouns are she, her. Type ...
        Ada> @pronouns none
        Ada> hope
        Bo: Ada crosses their fingers.
        Bo> look ada
        Bo: Ada is a traveller between ships.
    """)


def test_socials_obey_gags_and_mutes(tavern):
    tavern.run("""
        Vic> @gag Mal
        Mal> poke cy
        Cy: Mal pokes you.
        Vic: (nothing)
        Mal> poke vic
        Mal: Vic is not taking messages from you.
        Cy: (nothing)
    """)
    mal = tavern.world.player_named.get("mal")
    tavern.world.players.put(evolve(mal, muted_until=tavern.clock.now() + 60))
    tavern.run("""
        Mal> wave
        Mal: A wizard has muted you ...
        Cy: (nothing)
    """)


@pytest.mark.parametrize("line", ["wave Bo", "-Bo hi", "table hi", "!"])
def test_all_talk_in_a_room_shares_one_rate(open_tavern, line):
    tavern = open_tavern(limits={})
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type(*["say hi"] * 11)
    assert tavern["Ada"].type(line)[0].startswith("You ")
    tavern.run(f"""
        Ada> {line}
        Ada: You are talking too fast. Try again in 2 seconds.
        Bo: (nothing)
    """)


def test_a_social_leaves_a_prompt_open(tavern):
    tavern.run("""
        Ada> drop board
        Ada> setup
        Ada> think
        Ada: You scratch your head.
        Ada> 0
    """)
    assert [table.phase for table in tavern.world.tables] == ["joining"]


def test_an_exit_may_have_a_socials_word_and_comes_first(tavern):
    ada = tavern.world.players[tavern["Ada"].client.player]
    tavern.world.players.put(evolve(ada, role="wizard"))
    tavern.run("""
        Ada> @dig bow to The Prow
        Ada> bow
        Ada: You are in The Prow.
        Ada> bow
        Ada: You bow.
    """)


def test_socials_are_listed_a_group_at_a_time_and_each_has_help(tavern):
    tavern.run("""
        Ada> socials
        Ada: 61 socials, in groups: greetings, sporting, happy, kind, cheeky, puzzled and glum.
        Ada: Type one, such as wave, or list them with socials greetings.
        Ada> socials Kind
        Ada: Kind: thank, apologise, hug, pat, comfort, nod, admire and forgive.
        Ada> socials all
        Ada: Greetings: wave, ...
        Ada: Glum: sigh, ...
        Ada> socials rude
        Ada: There is no such group. Type socials and greetings, ... or all.
        Ada> help Smile
        Ada: smile is a social. You smile.
        Ada: Or name someone, as in smile Bo. You smile at Bo.
        Bo: (nothing)
    """)
    assert tavern["Ada"].type("socials lol") == tavern.visitor().type("help laugh")


def open_with(open_tavern, tmp_path, socials):
    folder = shutil.copytree(built_in("world"), tmp_path / "world")
    (folder / "socials.toml").unlink()
    (folder / "mine.toml").write_text(socials)
    return open_tavern(content={"world": str(folder)})


def test_a_world_from_before_socials_gets_the_built_in_ones(open_tavern, tmp_path):
    assert open_with(open_tavern, tmp_path, "")["Ada"].type("smile") == ["You smile."]


def test_a_world_may_have_no_socials(open_tavern, tmp_path):
    open_with(open_tavern, tmp_path, "[socials]").run("""
        Ada> socials
        Ada: This server has no socials. ...
        Ada> smile
        Ada: I don't understand that. ...
    """)


def test_a_worlds_own_socials_replace_the_others_but_no_command(open_tavern, tmp_path):
    socials = """
        [socials.ours]
        look = { alone = "{peer|peers}", target = "{peer|peers} at {name}" }
        purr = { alone = "{purr|purrs}", target = "{purr|purrs} at {name}" }
    """
    open_with(open_tavern, tmp_path, socials).run("""
        Ada> socials all
        Ada: Ours: purr.
        Ada> purr
        Bo: Ada purrs.
        Ada> look
        Ada: The Tavern.
    """)
