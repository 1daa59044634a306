import shutil
from typing import get_args

import pytest

from moo.commands.registry import all_commands
from moo.content.files import built_in
from moo.model.records import Role
from moo.text.durations import leading_duration
from tests.support.tavern import PASSWORD

PRIVILEGED = {known.name: known for known in all_commands().values() if known.needs != "player"}


def crown(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    return tavern


@pytest.fixture
def tavern(open_tavern):
    return crown(open_tavern())


def try_login(tavern, name, address="127.0.0.1"):
    visitor = tavern.visitor(address=address)
    visitor.type(f"connect {name} {PASSWORD}")
    return visitor.output.heard


def test_every_privileged_command_refuses_those_below_it_and_changes_nothing(tavern):
    assert PRIVILEGED.keys() >= {"@boot", "@ban", "@grant", "@shutdown", "@dig", "@recycle"}
    player, builder, programmer = tavern["Ada"], tavern["Bo"], tavern["Cy"]
    tavern["Wiz"].type("@builder Bo", "@programmer Cy")
    commits = tavern.disk.commits
    for word, known in all_commands().items():
        for person in (player, builder, programmer)[: get_args(Role).index(known.needs)]:
            for rest in ("", " Wiz 10", " here"):
                [reply] = person.type(word + rest)
                assert reply.startswith(f"Only a {known.needs} can use {known.name}.")
    assert tavern.disk.commits == commits


def test_wizards_and_builders_are_made_and_unmade_but_one_wizard_stays(tavern):
    tavern.run("""
        Wiz> @unwizard me
        Wiz: The world needs a wizard. ...
        Wiz> @builder Ada
        Ada: Wiz has made you a builder. Type help building.
        Wiz> @unbuilder Ada
        Wiz> @unbuilder Ada
        Wiz: Ada is a player, so that changes nothing.
        Wiz> @wizard Ada
        Ada> @unwizard Wiz
        Wiz> @log
        Wiz: Only a wizard can use @log. ...
    """)


def test_every_act_is_recorded_listed_and_kept(tavern):
    tavern.run("""
        Wiz> @grant Ada 1,500
        Ada: Wiz grants you 1,500 credits.
        Wiz> @grant Ada -5
        Wiz: An amount can't be negative. ...
        Wiz> @wall Last orders.
        Ada: Wiz announces to everyone, "Last orders."
        Wiz> @boot Ada shouting
        Ada: A wizard has disconnected you: shouting.
        (5 minutes pass)
        (restart)
        (Wiz returns)
        Wiz> @log
        Wiz: Wiz booted Ada: shouting. That was 5 minutes ago.
        Wiz: Wiz announced, "Last orders." ...
        Wiz: Wiz granted Ada 1,500 credits. ...
        Wiz: Wiz claimed the world as its wizard. ...
        (Ada returns)
        Ada> statement
        Ada: Granted by Wiz: 1,500 credits in, ...
    """)


def test_a_mute_ends_with_its_time_or_when_lifted(tavern):
    tavern.run("""
        Wiz> @mute Ada 2 months
        Wiz: Give a time in minutes, hours, days or weeks, ...
        Wiz> @mute Ada for 10 minutes spamming
        Ada: A wizard has muted you for 10 minutes: spamming.
        Ada> say hello
        Wiz: (nothing)
        (11 minutes pass)
        Ada> say hello
        Wiz: Ada says, "hello"
        Wiz> @mute Ada
        Wiz> @unmute Ada
        Ada> say again
        Wiz: Ada says, "again"
    """)


def test_a_banned_name_is_kept_out_until_the_time_is_up_or_the_ban_is_lifted(tavern):
    tavern.run("""
        Wiz> @ban Ada 2h cheating
        Ada: A wizard has banned you for 2 hours: cheating.
        Wiz> @ban Bo forever
        Bo: A wizard has banned you for good.
        Wiz> @ban Wiz
        Wiz: Wiz is a wizard. ...
        (restart)
    """)
    assert try_login(tavern, "Ada")[-1] == "Ada is banned for 2 hours."
    tavern.clock.advance(7201)
    assert "Welcome back, Ada." in try_login(tavern, "Ada")
    assert tavern.log_in("Wiz").type("@ban", "@unban bo") == [
        "Bo, for good.",
        "You lift the ban on Bo.",
    ]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("for every insult", "for 1 day: for every insult."),
        ("for goodness' sake", "for 1 day: for goodness' sake."),
        ("For Ever, spam", "for good: spam."),
    ],
)
def test_only_whole_words_make_a_ban_last_for_good(tavern, typed, told):
    tavern.run(f"""
        Wiz> @ban Ada {typed}
        Ada: A wizard has banned you {told}
    """)


def test_a_banned_range_is_disconnected_and_kept_out(tavern):
    inside, outside = (tavern.visitor(address=a) for a in ("192.0.2.7", "192.0.3.7"))
    tavern.run("""
        Wiz> @ban 127.0.0.0/8
        Wiz: That range holds your own address. ...
        Wiz> @ban 192.0.2.0/24 3 days
        Wiz> @ban 2001:db8::1
        Wiz: You ban 2001:db8::/64 for 1 day.
    """)
    assert (inside.output.closed, outside.output.closed) == (True, False)
    assert try_login(tavern, "Wiz", "::ffff:192.0.2.9") == ["Your address is banned for 3 days."]
    assert try_login(tavern, "Wiz", "2001:db8::2") == ["Your address is banned for 1 day."]
    tavern["Wiz"].type("@unban 192.0.2.0/24")
    assert "Welcome back, Wiz." in try_login(tavern, "Wiz", "192.0.2.9")


def test_a_shutdown_warns_and_can_be_called_off(tavern):
    tavern.run("""
        Wiz> @shutdown cancel
        Wiz: No shutdown is under way.
        Wiz> @shutdown in 2 minutes upgrading
        Ada: Wiz is shutting the server down in 2 minutes: upgrading. ...
        Wiz> @shutdown cancel
        (3 minutes pass)
        Ada: (nothing)
        Wiz> @shutdown
        (31 seconds pass)
        Ada: The server shuts down in 10 seconds.
        Ada: The server is shutting down. ...
    """)
    assert tavern["Ada"].output.closed


def test_reload_takes_new_help_and_keeps_the_old_if_a_file_is_bad(open_tavern, tmp_path):
    folder = shutil.copytree(built_in("help"), tmp_path / "help")
    wiz = crown(open_tavern(content={"help": str(folder)}))["Wiz"]
    (folder / "basics" / "manners.txt").write_text("Be kind.")
    assert "Be kind." in wiz.type("@reload", "help manners")
    (folder / "basics" / "manners.txt").write_text("Be `rude.")
    complaint, *page = wiz.type("@reload", "help manners")
    assert "manners.txt, line 1" in complaint
    assert "Be kind." in page


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("for 2 Hours spam", (7200, "spam")),
        ("30m", (1800, "")),
        ("5", (300, "")),
        ("a week.", (604_800, "")),
        ("a nuisance", (None, "a nuisance")),
        ("10 sins", (600, "sins")),
    ],
)
def test_a_length_of_time_is_read_as_people_type_it(typed, read):
    assert leading_duration(typed) == read


@pytest.mark.parametrize("verb", ["@mute Ada", "@ban Ada", "@shutdown"])
def test_a_time_that_cannot_be_read_never_passes_for_the_reason(tavern, verb):
    tavern["Ada"]
    for rest in ("a month", "ten minutes", "1.5 hours", "spam 2 days", "spam 2d", "spam forever"):
        [reply] = tavern["Wiz"].type(f"{verb} {rest}")
        assert reply.startswith("Give a time in minutes")
    assert "spam all day" in tavern["Wiz"].type(f"{verb} 2 hours spam all day", "@log 1")[-1]


@pytest.mark.parametrize("verb", ["@wall", "@boot Ada", "@mute Ada", "@ban Ada", "@shutdown"])
def test_a_wizards_words_are_as_brief_as_any_that_are_kept(tavern, verb):
    tavern["Ada"]
    [reply] = tavern["Wiz"].type(f"{verb} {'x' * 501}")
    assert reply == "That is 501 characters long. Keep it to 500."


def test_a_banned_host_is_refunded_and_leaves_nobody_waiting(tavern):
    tavern.run("""
        Ada> drop board
        Ada> setup 50
        Bo> join
        Wiz> @ban Ada
        Bo: You host now. ...
    """)
    assert (tavern.credits("Ada"), tavern.credits("Bo"), tavern.faults()) == (1000, 950, [])


def test_a_range_is_spelled_out_and_spares_every_wizard_who_is_connected(tavern):
    tavern.visitor(address="192.0.2.7").type(f"create Eve {PASSWORD}")
    tavern.run("""
        Wiz> @address Eve
        Wiz: Eve is connected from 192.0.2.7.
        Wiz> @log 1
        Wiz: Wiz looked up Eve's address. ...
        Wiz> @wizard Eve
        Wiz> @ban 192.0.2.*
        Wiz: That is not an address such as ...
        Wiz> @ban 192.0.2.0/24
        Wiz: That range holds the wizard Eve's address. ...
    """)


@pytest.mark.parametrize("rest", ["Ada 50", "50 Ada", "50 credits to Ada"])
def test_a_grant_is_typed_like_a_payment(tavern, rest):
    tavern["Ada"]
    assert tavern["Wiz"].type(f"@grant {rest}") == ["You grant Ada 50 credits."]


def test_on_a_full_disk_a_wizard_can_warn_boot_and_call_off_a_shutdown(tavern, caplog):
    caplog.set_level("INFO")
    tavern["Ada"]
    tavern.disk.full = True
    tavern.run("""
        Wiz> @grant Ada 5
        Wiz: The server can't save just now, ...
        Wiz> @shutdown
        Wiz> @shutdown cancel
        (1 minute passes)
        Wiz> @wall Hold on.
        Ada: Wiz announces to everyone, "Hold on."
        Wiz> @boot Ada
        Ada: A wizard has disconnected you.
    """)
    assert "Wiz booted Ada." in caplog.text
    assert "granted" not in caplog.text
    tavern.disk.full = False
