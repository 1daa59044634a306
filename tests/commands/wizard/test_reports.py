import logging

import pytest


@pytest.fixture(autouse=True)
def wizard(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    assert tavern.world.has_wizard


def test_a_report_waits_for_a_wizard_and_stays_out_of_the_log(tavern, caplog):
    caplog.set_level(logging.DEBUG)
    tavern.run("""
        Ada> @report bo Called me a barnacle.
        Ada: Your report on Bo is saved for the wizards.
        Wiz: Ada reports Bo. Type @reports.
        Bo: (nothing)
        Bo> @reports
        Bo: Only a wizard can use @reports...
        (5 minutes pass)
        (restart)
        (Wiz returns)
    """)
    (number,) = (report.id for report in tavern.world.reports)
    tavern.run(f"""
        Wiz> @reports
        Wiz: 1 report waiting.
        Wiz: Ada reported Bo 5 minutes ago, number {number}: "Called me a barnacle."
        Wiz> @reports clear {number}
        Wiz> @reports clear {number}
        Wiz: No report has that number...
        Wiz> @reports
        Wiz: No report is waiting.
    """)
    assert "Wiz cleared Ada's report on Bo." in caplog.text
    assert "barnacle" not in caplog.text


def test_an_absent_wizard_is_told_once_at_login(tavern):
    tavern.run("""
        Wiz> quit
        Ada> @report Bo Rude.
        Bo> @report Ada Ruder.
    """)
    told = [line for line in tavern.log_in("Wiz").output.heard if "@reports" in line]
    assert told == ["While you were away: A player made a report. Type @reports."]


def test_reports_are_bounded_in_length_from_each_player_and_in_all(tavern):
    for number in range(194):
        tavern[f"Moaner{number // 5}"].type("@report Wiz Slow.")
    tavern["Ada"].type(*["@report Wiz Slow."] * 5)
    tavern.run(f"""
        Ada> @report Bo Rude.
        Ada: You have 5 reports waiting...
        Bo> @report Ada
        Bo: Say what Ada did. Type @report NAME REASON.
        Bo> @report Ada {"x" * 501}
        Bo: That is 501 characters long...
        Bo> @report Ada Rude.
        Bo> @report Ada Still rude.
        Bo: The wizards have too many reports waiting...
        Wiz> @reports
        Wiz: 200 reports waiting.
        Wiz: Clear some to hear the other 180.
    """)


def test_nobody_reports_themself(tavern):
    assert tavern["Ada"].type("@report me rude")[0].startswith("Name someone other than yourself.")
    assert not tavern.world.reports


def test_a_bug_reaches_the_wizards_and_leaves_room_for_reports(tavern):
    tavern.run("""
        Ada> @bug
        Ada: Say what you typed, and what went wrong...
        Ada> @bug The jukebox is silent.
        Ada: Your report on a bug is saved for the wizards.
        Wiz: Ada reports a bug. Type @reports.
        (Wiz drops off)
    """)
    assert tavern["Ada"].type(*["@bug again"] * 5)[-1].startswith("You have 5 reports waiting.")
    tavern.run("""
        Ada> @report Wiz is never here
        Ada: Your report on Wiz is saved for the wizards.
        (restart)
        (Wiz returns)
        Wiz: While you were away: A player made a report. Type @reports.
        Wiz> @reports
        Wiz: Ada reported a bug just now, number ...: "The jukebox is silent."
    """)


def test_the_wizards_hear_of_a_muted_players_report(tavern):
    tavern.run("""
        Wiz> @mute Ada
        Ada> @bug I can't speak.
        Wiz: Ada reports a bug. Type @reports.
    """)
