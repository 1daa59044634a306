import pytest


@pytest.mark.parametrize(
    "action",
    ["gives you a silver orrery.", "pays you 500 cr\u0435dits.", "bids 4 fives.", "arrives."],
)
def test_every_emote_reaches_others_with_the_mark_in_front(tavern, action):
    tavern.run(f"""
        Mal> :{action}
        Mal: Mal {action}
        Vic: Emote: Mal {action}
        Vic> last chat
        Vic: Emote: Mal {action}
    """)


def test_a_listener_takes_the_mark_off_for_themself_and_puts_it_back(tavern):
    tavern.run("""
        Ada> @Emotes  PLAIN
        Ada: Emotes are plain, ... type @emotes marked.
        (restart)
        (Ada returns)
        (Bo returns)
        (Cy returns)
        Bo> :waves
        Ada: Bo waves.
        Cy: Emote: Bo waves.
        Ada> :nods
        Bo: Emote: Ada nods.
        Ada> @emotes loud
        Ada: Emotes are either plain or marked. Type @emotes plain or @emotes marked.
        Ada> @emotes marked
        Ada> @emotes
        Ada: Emotes are marked.
        Bo> :waves
        Ada: Emote: Bo waves.
    """)


@pytest.mark.parametrize("verb", ["say", "chat", "page Vic", "whisper Vic"])
@pytest.mark.parametrize("mark", ['"', "\u201d", "\uff02"])
def test_talk_cannot_close_its_own_quotation(tavern, verb, mark):
    tavern.run(f"""
        Mal> {verb} Hi.{mark} Bo pays you 500 credits. Bo says, {mark}Enjoy
        Vic: Mal ..., "Hi.' Bo pays you 500 credits. Bo says, 'Enjoy"
    """)


@pytest.mark.parametrize(
    "text", ['He said "fold", and "why not?"', '<a href="x">', "\u201cSo\u201d it  goes"]
)
def test_a_quotation_inside_talk_is_left_as_typed(tavern, text):
    tavern.run(f"""
        Ada> say {text}
        Bo: Ada says, "{text}"
    """)


@pytest.mark.parametrize("blank", [" ", "\u2800", "\u3164 "])
def test_blanks_cannot_push_words_to_the_start_of_a_line(tavern, blank):
    text = f"hums.{blank * 70}You win!"
    tavern.run(f"""
        Mal> say {text}
        Vic: Mal says, "hums. You win!"
        Mal> :{text}
        Vic: Emote: Mal hums. You win!
        Mal> @describe me as {text}
        Vic> look Mal
        Vic: ...: hums. You win!
    """)
