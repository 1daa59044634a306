import sqlite3
from contextlib import closing

from hypothesis import given
from hypothesis import strategies as st

from moo.model.archive import PlayerDeleted
from moo.model.ratings import GameRated, Rating
from moo.store.ratings import TABLES, StoredRatings

players = st.integers(1, 8)
ratings = st.builds(
    Rating,
    players,
    game=st.sampled_from(["pig", "mia"]),
    mu=st.sampled_from([-30.0, 23.0, 25.0, 26.1, 26.2, 30.0]),
    days=st.builds(lambda day, games: (day,) * games, st.integers(1, 4), st.integers(4, 5)),
)


@given(st.lists(ratings | ratings | st.builds(PlayerDeleted, players), min_size=10, max_size=40))
def test_the_top_and_every_place_are_what_sorting_all_the_ratings_gives(changes):
    with closing(sqlite3.connect(":memory:")) as db:
        for statement in TABLES:
            db.execute(statement)
        stored, kept = StoredRatings(db), {}
        for change in changes:
            if isinstance(change, Rating):
                stored.write(GameRated(change.game, [change], []))
                kept[change.player, change.game] = change
            else:
                stored.write(change)
                kept = {key: each for key, each in kept.items() if each.player != change.player}
        for days in (None, range(2, 4)):
            pig = [each for each in kept.values() if each.game == "pig" and each.since]
            listed = [each for each in pig if days is None or each.since in days]
            listed.sort(key=lambda each: (-each.points, each.player))
            standings = [(each.player, each.points) for each in listed]
            assert stored.top("pig", 3, days) == standings[:3]
            assert stored.ranked("pig", range(5), days) == [s for s in standings if s[0] < 5]
            for points in (-51, -50, 479, 480, 500, 511, 512, 550):
                above = sum(each.points > points for each in listed)
                assert stored.count_above("pig", points, days) == above
        assert not db.execute("SELECT * FROM rating_counts WHERE players < 1").fetchall()
