"""What only the real sandbox stops."""

import pytest

from tests.programs.workshop import failure, make, program, state_of

DEEDS = 'state["rung"] = True; tell("Dong."); announce("Dong."); later(5, "ring")\n'
SLOW, BIG = "it ran for more than 15 milliseconds", "it used more than 8 megabytes of memory"


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("while True:\n pass", 3, SLOW),
        ("while True:\n try:\n  while True: pass\n except BaseException: pass", 4, SLOW),
        ("sum(range(10**12))", 2, SLOW),
        ("def again():\n again()\nagain()", 3, "RecursionError"),
        ("import time\ntime.sleep(60)", 3, "'time.sleep' is not supported"),
        ("import asyncio\nawait asyncio.sleep(60)", 3, "'asyncio.sleep' is not supported"),
        ("kept = []\nwhile True:\n kept.append('x' * 2**21)", 4, BIG),
        ("9**9**9", 2, BIG),
        ("import socket", 2, "No module named 'socket'"),
        ("import subprocess", 2, "No module named 'subprocess'"),
        ("import moo", 2, "No module named 'moo'"),
        ("import os\ntell(os.environ)", 3, "'os.environ' is not supported"),
        ("tell(().__class__)", 2, "no attribute '__class__'"),
        ("while True:\n try: open('x')\n except OSError: pass", 3, "suspension limit"),
        ("raise SystemExit", 2, "SystemExit"),
    ],
)
def test_a_program_is_stopped_and_undone_and_its_owner_hears_where(tavern, source, line, cause):
    news = failure(tavern, DEEDS + source)
    assert news.startswith(f"at line {line}: ")
    assert cause in news
    assert tavern["Ada"].type(";6 * 7") == ["Value: 42"]


@pytest.mark.parametrize(
    "attempt",
    [
        "tell(open({!r}).read())",
        "import pathlib; tell(pathlib.Path({!r}).read_text())",
        "open({!r}, 'w').write('spoilt')",
    ],
)
def test_no_program_reads_or_writes_a_file(tavern, tmp_path, attempt):
    (file := tmp_path / "diary").write_text("dear diary")
    assert "PermissionError" in failure(tavern, attempt.format(str(file)))
    assert file.read_text() == "dear diary"


@pytest.mark.parametrize(
    ("value", "cause"),
    [("state", "Circular"), ("{1}", "set is not JSON"), ("float('nan')", "not JSON compliant")],
)
def test_a_state_that_is_not_json_is_refused(tavern, value, cause):
    assert cause in failure(tavern, f"{DEEDS}state['odd'] = {value}")


def test_a_full_state_fits_in_any_script(tavern):
    bell = make(tavern, "bell", ring="state['tune'] = '\U0001f514' * 15_000")
    assert tavern["Cy"].type("ring bell") == ["Done."]
    assert len(state_of(tavern, bell)["tune"]) == 15_000


def test_nothing_passes_from_one_run_to_the_next(tavern):
    make(tavern, "safe", by="Bo", lock="combination = 1234")
    tavern["Bo"].type("lock safe")
    assert "'combination' is not defined" in failure(tavern, "tell(combination)")


def test_print_goes_nowhere_and_a_bare_return_ends_the_program(tavern, capfd):
    make(tavern, "bell", ring="print('aloud')\ntell('Dong')\nreturn\ntell('Never')")
    assert tavern["Cy"].type("ring bell") == ["From the bell: Dong."]
    assert capfd.readouterr() == ("", "")


def test_each_run_has_its_own_luck(tavern):
    rolls = [tavern["Ada"].type(";random.randint(1, 10**9)")[0] for _ in range(2)]
    assert rolls[0] != rolls[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("del x", "the 'del' statement"), ("return [x]", "outside a function, return takes no value")],
)
def test_what_the_sandbox_cannot_compile_is_refused_when_it_is_saved(tavern, line, cause):
    make(tavern, "bell")
    heard = tavern["Ada"].type("@program bell:ring", "x = 1", line, ".")
    assert heard[1].startswith("There is a mistake in line 2: ")
    assert cause in heard[1]


def test_saving_a_program_runs_none_of_it(tavern):
    make(tavern, "bell")
    program(tavern, "bell:ring", "while True: pass")


def test_the_features_that_the_help_promises_work(tavern):
    source = """
        import collections, itertools, json, math, re
        from dataclasses import dataclass
        @dataclass
        class Peal:
            size: int
            def told(self):
                return f"{self.size:02} for {player.name}"
        match args:
            case ["twice"]: tell(Peal(math.isqrt(4)).told())
    """
    make(tavern, "bell", ring=source)
    assert tavern["Cy"].type("ring bell twice") == ["From the bell: 02 for Cy."]
