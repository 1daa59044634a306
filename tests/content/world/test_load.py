import pytest

from moo.content.files import ContentError
from moo.content.world.load import load_world
from moo.content.world.schema import ExitPlan
from moo.model.records import Goods

TAVERN = '[rooms.tavern]\nname = "Tavern"\ndescription = "Warm."\n'
CUP = '[goods.cup]\nname = "cup"\ndescription = "Tin."\n'


def loaded(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return load_world(folder, ["pig"])


def test_files_are_merged_and_may_refer_to_each_other_in_any_case(tmp_path):
    plan = loaded(
        tmp_path,
        rooms=TAVERN + 'stock = ["Cup"]\nexits.Loop = { to = "TAVERN ", aliases = ["O"] }',
        goods=CUP + 'price = 5\ngame = "Pig"\nstarter = true',
    )
    assert plan.goods == {"cup": Goods("cup", "cup", "Tin.", 5, "pig", starter=True)}
    assert plan.rooms["tavern"].stock == ("cup",)
    assert plan.rooms["tavern"].exits == {"loop": ExitPlan("tavern", ("o",))}


def test_a_description_becomes_one_plain_sentence(tmp_path):
    text = TAVERN.replace('"Warm."', '"""\n  It\u2019s warm,\n\n\tand  loud\n"""')
    assert loaded(tmp_path, rooms=text).rooms["tavern"].description == "It's warm, and loud."


@pytest.mark.parametrize(
    ("more", "key", "cause"),
    [
        (
            'exits.out.to = "tavrn"',
            "rooms.tavern.exits.out.to",
            '"tavrn", which is not a room. Did you mean tavern?',
        ),
        ('exits.out = "tavern"', "rooms.tavern.exits.out", "must be a section"),
        ("exits.out = {}", "rooms.tavern.exits.out", "has no to."),
        ('exits.me.to = "tavern"', "rooms.tavern.exits", 'an exit cannot be called "me"'),
        (
            'exits.out = { to = "tavern", aliases = ["pig"] }',
            "rooms.tavern.exits",
            'cannot be called "pig"',
        ),
        (
            'exits."back door".to = "tavern"',
            "rooms.tavern.exits",
            '"back door" must be one plain word',
        ),
        (
            'exits.x.to = "tavern"\nexits.y = { to = "tavern", aliases = ["x"] }',
            "rooms.tavern",
            '"x" twice',
        ),
        ('stock = ["cup"]', "rooms.tavern.stock", '"cup", which is not among the goods.'),
        (f'stock = ["cup", "cup"]\n{CUP}price = 1', "rooms.tavern.stock", 'names "cup" twice.'),
        ("price = 5", "rooms.tavern.price", "Did you mean price, under [goods.KEY]?"),
        (CUP, "goods.cup", "has no price."),
        (CUP + "price = 0", "goods.cup.price", "must be from 1 to 1,000,000, not 0."),
        (CUP + 'price = 5\ngame = "pug"', "goods.cup.game", '"pug", which is not a game. Use pig.'),
        (
            CUP.replace('"cup"', '"A cup"') + "price = 5",
            "goods.cup.name",
            'must not start with "A"',
        ),
        (CUP.replace('"cup"', '" "') + "price = 5", "goods.cup.name", "has no words in it."),
        (
            CUP.replace("Tin", r"\u001b[2J") + "price = 5",
            "goods.cup.description",
            "holds a control character",
        ),
        (CUP.replace(".cup", '."a.b"') + "price = 5", "goods", 'the key "a.b" must be one word'),
    ],
)
def test_a_mistake_gives_the_file_the_key_and_the_cause(tmp_path, more, key, cause):
    with pytest.raises(ContentError) as caught:
        loaded(tmp_path, rooms=TAVERN + more)
    file, _, message = str(caught.value).partition(": ")
    assert file == str(tmp_path / "rooms.toml")
    assert message.startswith((f"{key} ", f"in {key}, "))
    assert cause in message


def test_a_key_in_two_files_names_both(tmp_path):
    with pytest.raises(ContentError, match=r"b\.toml: rooms\.tavern is in a\.toml too"):
        loaded(tmp_path, a=TAVERN, b=TAVERN)


def test_a_bad_reference_is_blamed_on_the_file_that_makes_it(tmp_path):
    with pytest.raises(ContentError, match=r"a\.toml: goods\.cup\.game names"):
        loaded(tmp_path, a=CUP + 'price = 5\ngame = "pug"', b=TAVERN)


def test_a_world_needs_a_tavern(tmp_path):
    with pytest.raises(ContentError, match=r"no \.toml file here has \[rooms\.tavern\]"):
        loaded(tmp_path, rooms=TAVERN.replace("tavern", "inn"))
