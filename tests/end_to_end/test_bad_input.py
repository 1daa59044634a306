from random import Random

from tests.support.client import PASSWORD
from tests.support.playing import play_to_the_end, seat_players


def test_broken_and_overlong_lines_get_one_line_each_and_change_nothing(server, liars_dice):
    players = seat_players(server, liars_dice, 2)
    mover, other = sorted(players, key=lambda player: not player.state["moves"])
    mover.type("credits")
    before = (mover.credits, mover.state)
    for line in (
        b"\xc3\x28\xa0\xa1",
        b"\xff\xff\xfe\x81",
        b"bid \xed\xa0\x80 fives",
        b"bid " + b"9" * 4000 + b" fives",
        b"bid 2 threes" + b" " * 5000,
        b" " * 1_000_000 + f"pay {other.name} 10".encode(),
    ):
        assert len(mover.type(line)) == 1, line[:40]
        assert (mover.credits, mover.state) == before
    play_to_the_end(players)


def test_stray_bytes_in_speech_reach_others_as_plain_text(server):
    ada, bo = server.create("Ada"), server.create("Bo")
    ada.type(b"say \x1b[31mcaf\xe9\x00\x07 \xff\xf1\xff\xfa\xff\xf0opex\x7fn")
    bo.read_until(lambda: "caf" in bo.heard[-1])
    assert bo.heard[-1].startswith("Ada")
    assert '"caf\N{LATIN SMALL LETTER E WITH ACUTE} open' in bo.heard[-1]


def test_noise_from_a_stranger_does_not_disturb_a_game(server, liars_dice):
    players = seat_players(server, liars_dice)
    for seed in range(5):
        server.connect().send(Random(seed).randbytes(20_000))
    play_to_the_end(players)


def test_no_password_is_repeated_logged_or_stored_wherever_it_is_typed(server):
    secret = "Xyzzy-plugh"
    ada = server.connect().log_in("Ada", "create Ada", secret, f"{secret}!", secret, secret)
    ada.type(f"connect Ada {secret}")
    ada.type(f"create Bo {secret}")
    slips = (secret, f"connect {secret}", secret, f"conect Ada {secret}", f"connect Ada {secret}!")
    again = server.connect().log_in("Ada", *slips, f"create Ada {PASSWORD}", "connect Ada", secret)
    ada.read_to_end()
    server.kill()

    assert "Ada" in server.output
    stored = [path.read_text("latin-1") for path in (server.folder / "moo-data").iterdir()]
    for text in (server.output, *ada.heard, *again.heard, *stored):
        assert secret.lower() not in text.lower()
