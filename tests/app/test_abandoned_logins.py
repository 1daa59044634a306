from contextlib import closing

from tests.support.tavern import PASSWORD, Tavern


def test_hanging_up_on_a_password_check_counts_as_a_failed_login(tmp_path):
    tavern = Tavern(tmp_path, limits={"failed_logins_per_hour": 2})
    with closing(tavern.disk):
        tavern.log_in("Ada")
        for _ in range(3):  # Leaving after a right password costs nothing.
            visitor = tavern.visitor()
            assert visitor.type(f"connect Ada {PASSWORD}")[0] == "Welcome back, Ada."
            visitor.drop_off()
        tavern.hasher.seconds = 1
        for _ in range(2):
            guesser = tavern.visitor()
            assert guesser.type("connect Ada guess") == []
            guesser.drop_off()
        assert tavern.visitor().type("connect Ada guess")[0].startswith("Too many failed logins")
