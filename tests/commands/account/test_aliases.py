import pytest

from moo.commands.account.aliases import LONGEST_COMMAND, MOST_ALIASES
from moo.commands.lines import TAKE_SECRETS
from moo.commands.registry import all_commands
from tests.tables.helpers import begin


def stored(tavern):
    return tavern.world.player_named.get("ada").aliases


def test_an_alias_takes_more_words_and_lasts_until_it_is_removed(tavern):
    tavern.run("""
        Ada> alias
        Ada: You have no aliases. ...
        Ada> alias PB page Bo
        Ada: Now pb stands for page Bo.
        Ada> alias s store
        (restart)
        (Ada returns)
        (Bo returns)
        Ada> Pb Are  you there?
        Bo: Ada pages, "Are  you there?"
        Ada> aliases
        Ada: pb stands for page Bo.
        Ada: s stands for store.
        Ada> s
        Ada: The Game Store.
        Ada> alias pb
        Ada: pb stands for page Bo.
        Ada> unalias PB
        Ada: The alias pb is removed.
        Ada> unalias pb
        Ada: You have no such alias. ...
        Ada> pb hi
        Ada: I don't understand that. ...
    """)


@pytest.mark.parametrize("rest", ["w=wave Bo", "w = wave Bo", 'w "wave Bo"', "w   wave Bo"])
def test_an_alias_is_made_as_other_programs_write_it(tavern, rest):
    tavern["Ada"].type(f"alias {rest}")
    assert stored(tavern) == (("w", "wave Bo"),)


def test_aliases_that_name_each_other_do_not_loop(tavern):
    tavern.run("""
        Ada> alias smile wave
        Ada: That hides its usual meaning, until you type unalias smile.
        Ada> alias wave smile
        Ada> smile
        Bo: Ada waves.
        Ada> wave
        Bo: Ada smiles.
        Ada> alias say say Well,
        Ada> say hello
        Bo: Ada says, "Well, hello"
    """)


@pytest.mark.parametrize(
    "rest",
    [
        *(f"{name} look" for name in ("alias", "UNALIAS", "help", "quit", "@quit", "?", "!", "1")),
        *(f"{name} say" for name in ("connect", "co", "password", "prefix", "outputsuffix")),
        *("x" * 21 + " look", "x " + "say ".ljust(LONGEST_COMMAND + 1, "o")),
        *("x !", "x yes", "zz zz", "x alias y look", "x unalias x", "x PREFIX go", "x hunter22"),
        *("x @password hunter22 new", "x /connect Ada hunter22", "x conect Ada hunter22"),
        *(
            'x "@password hunter22 new"',
            "x @delete me hunter22",
            "x @claim hunter22",
            "x @password",
        ),
    ],
)
def test_a_bad_alias_is_refused_and_not_read_back(tavern, rest):
    (reply,) = tavern["Ada"].type(f"alias {rest}")
    assert (stored(tavern), "hunter22" in reply) == ((), False)


def test_every_command_that_takes_a_password_is_known_to():
    commands = all_commands()
    secret = {each.name for each in commands.values() if "PASSWORD" in " ".join(each.forms)}
    assert secret <= TAKE_SECRETS <= commands.keys()


def test_with_too_many_aliases_one_can_still_be_changed(tavern):
    tavern["Ada"].type(*(f"alias a{number} look" for number in range(MOST_ALIASES)))
    tavern.run("""
        Ada> alias more look
        Ada: You can have 30 aliases. Make room with unalias NAME.
        Ada> alias a1 who
        Ada: Now a1 stands for who.
    """)


def test_an_answer_comes_before_an_alias(tavern):
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        Ada> alias n say Never!
        Ada> alias b bid
        Ada> leave
        Ada> n
        Ada: You play on.
        Ada> n
        Bo: Ada says, "Never!"
        Ada> b 1 six
        Bo: It's your turn. Ada bid 1 six. ...
    """)


def test_an_alias_and_a_repeat_are_framed_once_and_framing_is_not_repeated(tavern):
    ada = tavern["Ada"]
    ada.type("alias s smile", "PREFIX <", "SUFFIX >")
    assert ada.type("s") == ["<", "You smile.", ">"]
    assert ada.type("PREFIX [", "!") == ["[", "You smile.", ">"]
