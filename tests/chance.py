"""Seeded dice and deals. The product has no switch for this: the tests reach into its one source of chance."""

import random

from exchange.party.chance import chance


def seed_chance(seed):
    seeded = random.Random(seed)
    # Every other draw is made from these two.
    chance.random, chance.getrandbits = seeded.random, seeded.getrandbits
