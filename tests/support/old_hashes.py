"""Hashes as they were made before passwords had a normal form."""

from attrs import evolve


def give_old_hash(tavern, name, password):
    world, made = tavern.world, []
    tavern.hasher.hash(password, made.append)
    tavern.clock.advance()
    world.players.put(evolve(world.player_named.get(name.lower()), password_hash=made[0]))
    tavern.disk.commit(world.changes())
    world.forget_undo()


def is_hash_of(tavern, name, password):
    stored = tavern.disk.load().player_named.get(name.lower())
    return tavern.hasher.matches(stored.password_hash, password)
