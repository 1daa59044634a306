"""What simulated players type to borrow, put, use and play what others have made."""

from moo.model.engines import key_for
from tests.simulation.programs import WORDS


class User:
    def __init__(self, random, people):
        self._random, self._pick = random, random.choice
        self._people = people

    def use(self, world, player):
        near = [*world.things_in[player.room], *world.things_in[player.id]]
        made = [
            each for each in near if each.maker or each.traits.kind != "thing" or each.lent_from
        ]
        made += [each for each in made if each.traits.kind == "container"] * 2
        programmed = world.things.programmed_near(world.rooms[player.room], player.id)
        with_verbs = [each for each in programmed if world.things.programs_of(each)]
        choices = [
            (3, self._walk, [player]),
            (5, self._handle, made),
            (5, self._set_off, [each for each in with_verbs if each.owner]),
            (1, self._set_off, with_verbs),
            (2, self._play, [] if world.table_of.get(player.id) else _boards(world, player)),
        ]
        weights = [weight * bool(among) for weight, _, among in choices]
        ((_, deed, among),) = self._random.choices(choices, weights)
        return deed(world, player, self._pick(among))

    def _walk(self, world, player, _):
        ways = world.exits_from[player.room]
        built = [way for way in ways if way.owner or way.traits.lock]
        if self._random.random() < 0.1 or not ways:
            errand = ["home tavern", "snug", "open jar", "get key from jar", "out", "down", "door"]
            return errand[: self._pick((4, 7))]
        if not built and player.room != world.tavern.id:
            return ["home tavern"]
        way = self._pick(built or ways).name
        return [self._pick((way, way, way, f"knock {way}", f"look {way}")), "look mural"]

    def _handle(self, world, player, thing):
        name, carried = thing.name, self._pick([*world.things_in[player.id], thing]).name
        inside = self._pick([*world.things_in[thing.id], thing]).name
        choices = [[f"get {name}"], [f"drop {name}"], [f"look {name}"]]
        if thing.traits.kind == "note":
            choices += [[f"write {WORDS} was here on {name}", f"read {name}"]] * 3
            choices.append([f"erase {name}"])
        if thing.traits.kind == "container":
            choices += [[f"open {name}", f"put {carried} in {name}"]] * 3
            choices += [[f"open {name}", f"get {inside} from {name}"]] * 3
            choices.append([f"close {name}"])
        return self._pick(choices)

    def _set_off(self, world, player, this):
        verb = self._pick(world.things.programs_of(this)).verb
        if verb == "on_say":
            return [f"say Some tea, {this.name}?"]
        if "_" in verb or verb == "rules":
            return self._walk(world, player, this)
        name = "here" if this.id == player.room else this.name
        # Six in a row are enough to switch a faulty one off.
        return [f"{verb} {name} twice"] * self._pick((1, 1, 1, 2, 6))

    def _play(self, world, player, board):
        game = key_for(board)
        choices = [
            [f"play {game} vs computer"],
            [f"play {game} 0 timer=30", "add computer", f"invite {self._pick(self._people)}"],
            [f"play {game} {self._pick(('0', '0 timer=off', '50'))}", "yes"],
        ]
        if board.place == player.id:
            choices.append(["home tavern", f"drop {board.name}", f"setup {board.name} 0"])
        return self._pick(choices)


def _boards(world, player):
    return [
        board
        for board in world.things
        if board.traits.kind == "board"
        and (board.traits.is_published or board.place in (player.id, player.room))
    ]
