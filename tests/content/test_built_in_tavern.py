"""What the tavern's own things do."""

from contextlib import closing

from moo.sandbox.monty import MontySandbox


def test_the_real_sandbox_runs_each_of_the_taverns_programs(open_tavern):
    with closing(MontySandbox()) as sandbox:
        tavern = open_tavern(sandbox=sandbox)
        ada = tavern["Ada"]
        ada.type(f"@claim {tavern.app.claim_code}")
        for line, answer in {
            "order teas, from bartender": "a pot of tea",
            "ask bartender about Nim": "matchsticks",
            "say Thanks, bartender": "nods",
            "@go back room": "a chute rattles",
            "play nim vs computer": " left.",
        }.items():
            before = len(ada.output.heard)
            ada.type(line)
            tavern.clock.advance(5)  # On a slow machine, programs wait for their time.
            assert answer in " ".join(ada.output.heard[before:])


def test_the_bartender_serves_what_she_has(tavern):
    tavern.run("""
        Ada> order two Teas, please, from the bartender
        Ada: The bartender slides you a pot of tea...
        Bo: The bartender serves Ada some tea.
        Ada> order steak from bartender
        Ada: The bartender says, "I have ale, tea...
        Bo: (nothing)
        Ada> say Barkeep, some cider?
        Ada: The bartender slides you some cider. "On the house."
        Ada> say Thanks, bartender.
        Ada: The bartender nods.
    """)
    assert tavern["Ada"].type("say I like tea.") == ['You say, "I like tea."']
    assert tavern.credits("Ada") == 1000


def test_the_bartender_has_an_answer_for_each_thing_that_she_offers_to_talk_of(tavern):
    (offer,) = tavern["Ada"].type("ask bartender about the monkey in the garden")
    subjects = offer.partition("Ask me about ")[2].rstrip('."').replace(" or ", ", ").split(", ")
    answers = {tavern["Ada"].type(f"ask bartender about {each}")[0] for each in subjects}
    assert len(answers - {offer}) == len(subjects) == 6
    tavern.run("Ada> ask bartender about building a room\nAda: ...help building guide...")


def test_anyone_can_leave_a_notice(tavern):
    tavern.run("""
        Ada> write Pig at eight? on the notice board
        Ada: You write on the noticeboard.
        Bo: (nothing)
        (restart)
        (Bo returns)
        Bo> read notices
        Bo: The top notice reads: ...
        Bo: Ada wrote, "Pig at eight?"
    """)


def test_the_key_opens_the_back_room_and_is_there_again_for_the_next_player(tavern):
    tavern.run("""
        Ada> down
        Ada> door
        Ada: The door is locked. The bartender may know where its key is.
        Ada> up
        Ada> ask bartender about the key
        Ada: ...in a jar, in the snug...
        Ada> snug
        Ada> open jar
        Ada> get key from jar
        Ada> out
        Ada> down
        Ada> door
        Ada: The iron key turns with a groan.
        Ada: The Back Room.
        Ada: The borrowed iron key goes back.
        Ada> look chalk
        Ada: The scores of that first game....
        Bo> snug
        Bo> get key
        Bo: You borrow the iron key.
        Ada> out
        Ada: The Cellar.
    """)


def test_nothing_in_the_tavern_speaks_to_someone_in_a_game(tavern):
    tavern["Bo"].type("snug", "open jar", "get key", "out", "play pig vs computer")
    heard = len(tavern["Bo"].output.heard)
    tavern["Ada"].type("order ale from bartender", "ask bartender about games")
    tavern["Ada"].type("write Hello on noticeboard", "snug", "knock tavern")
    tavern["Ada"].type(f"@claim {tavern.app.claim_code}", "@go back room")
    assert tavern["Bo"].output.heard[heard:] == []
