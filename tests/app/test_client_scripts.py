from moo.app.job_runner import CANNOT_SAVE


def test_prefix_and_suffix_frame_every_reply_but_their_own(tavern):
    ada = tavern["Ada"]
    assert ada.type("PREFIX <<", "SUFFIX >> {0} %s") == []
    for line in ("credits", "xyzzy", "drop board", "setup", "50"):
        first, *reply, last = ada.type(line)
        assert (first, bool(reply), last) == ("<<", True, ">> {0} %s")
    assert ada.type("PREFIX", "SUFFIX", "say hi") == ['You say, "hi"']


def test_a_failed_commit_and_a_goodbye_are_framed_but_other_people_are_not(tavern):
    ada, bo = tavern["Ada"], tavern["Bo"]
    ada.type("PREFIX <<", "SUFFIX >>")
    bo.type("say hi")
    assert ada.output.heard[-1] == 'Bo says, "hi"'
    tavern.disk.full = True
    assert ada.type("store") == ["<<", CANNOT_SAVE, ">>"]
    assert ada.type("quit") == ["<<", "Goodbye.", ">>"]


def test_gmcp_follows_credits_and_rooms_and_comes_before_the_suffix(tavern):
    ada = tavern["Ada"]
    (start,) = ada.messages("Room.Info")
    assert (start["name"], ada.credits) == ("The Tavern", 1000)
    ada.type("SUFFIX >>", "store", "buy liars-dice")
    store = ada.messages("Room.Info")[-1]
    assert (store["num"], store["exits"]) == (start["exits"]["store"], {"tavern": start["num"]})
    assert ada.output.sent[-3] == ("Char.Vitals", {"credits": 950})
    assert ada.output.sent[-1] == ">>"


def test_a_client_that_agrees_to_gmcp_late_is_caught_up_once(tavern):
    ada = tavern.visitor(gmcp=False)
    ada.type("create Ada password1")
    assert ada.output.sent == ada.output.heard
    ada.client.want_data(True)
    ada.client.want_data(True)
    tavern.clock.advance()
    assert ada.messages("Char.Vitals") == [{"credits": 1000}]
    assert len(ada.messages("Room.Info")) == 1


def test_lambdamoos_longer_names_set_the_frame_and_are_not_framed(tavern):
    ada = tavern["Ada"]
    assert ada.type("OUTPUTPREFIX << The", "OUTPUTSUFFIX >>?") == []
    assert ada.type("say hi") == ["<< The", 'You say, "hi"', ">>?"]
    assert ada.type("OUTPUTPREFIX", "OUTPUTSUFFIX", "say hi") == ['You say, "hi"']
