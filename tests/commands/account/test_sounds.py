import io
import wave
from array import array

import pytest

from moo.games import discover
from moo.web.sounds import NAMES, wav
from tests.support.matches import random_game, traits_of
from tests.tables.helpers import begin


def cues(person):
    return [message["name"] for message in person.messages("Client.Media.Play")]


def test_only_those_who_ask_get_sounds_and_the_choice_is_kept(tavern):
    tavern.run("""
        Ada> @sounds on
        Cy> @sounds on
        (Ada returns)
        (Cy returns)
    """)
    assert tavern["Ada"].messages("Char.Status") == [{"name": "Ada", "sounds": True}]
    begin(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Bo> leave
        Bo> yes
        Ada> bid 10 sixes
        Cy> liar
    """)
    assert cues(tavern["Ada"]) == ["dice.wav", "turn.wav", "dice.wav", "turn.wav", "loss.wav"]
    assert cues(tavern["Cy"]) == ["dice.wav", "dice.wav", "turn.wav", "win.wav"]
    assert cues(tavern["Bo"]) == []


@pytest.mark.parametrize("game", discover().values(), ids=discover())
def test_every_game_makes_sounds_and_only_ones_that_exist(game):
    turns = random_game(game, max(game.fewest_seats, 3), 0, traits_of(game).options, leaving=0)
    made = {event.sound for turn in turns for event in turn.after.events} - {""}
    assert made
    assert made <= set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_cue_is_short_stays_under_speech_and_does_not_click(name):
    with wave.open(io.BytesIO(wav(name))) as sound:
        samples = array("h", sound.readframes(sound.getnframes()))
        assert 0.1 < len(samples) / sound.getframerate() < 0.8
    assert 10_000 < max(map(abs, samples)) <= 16_384
    assert max(abs(samples[0]), abs(samples[-1])) < 200


def test_a_client_that_can_get_no_sounds_is_told_so_and_may_insist_on_msp(tavern):
    tavern["Ada"].output.takes_sounds = lambda: False
    tavern.run("""
        Ada> @sounds on
        Ada: Sounds are on, but your client has not agreed to GMCP or MSP...
        Ada> @sounds MSP
        Ada: Sounds are on, by MSP.
        (Ada returns)
        Ada> @sounds
        Ada: Sounds are on, by MSP.
        Ada> @sounds on
        Ada: Sounds are on.
    """)
