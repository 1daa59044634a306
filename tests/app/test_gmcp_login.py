from tests.support.tavern import PASSWORD


def log_in(tavern, visitor, name, password):
    visitor.client.log_in(name, password)
    tavern.clock.advance()
    return visitor.messages("Char.Login.Result")[-1]


def test_a_client_logs_in_by_gmcp_and_is_told_each_result(tavern):
    tavern["Ada"].drop_off()
    visitor = tavern.visitor()
    assert "No character" in log_in(tavern, visitor, "Bo", PASSWORD)["message"]
    assert "wrong password" in log_in(tavern, visitor, "Ada", "not this one")["message"]
    assert log_in(tavern, visitor, "ada", PASSWORD) == {"success": True}
    assert "Welcome back, Ada." in visitor.output.heard
    assert log_in(tavern, visitor, "Ada", PASSWORD)["success"] is False


def test_guessing_by_gmcp_meets_the_same_limit(open_tavern):
    tavern = open_tavern(limits={"failed_logins_per_hour": 2})
    tavern["Ada"].drop_off()
    visitor = tavern.visitor()
    results = [log_in(tavern, visitor, "Ada", "a wild guess")["message"] for _ in range(3)]
    assert results[-1].startswith("Too many failed logins")
