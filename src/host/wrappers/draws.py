"""Records the draws that a generator takes from `random`, and dictates them.

Each value is one that `random` could have given, so the output is the generator's own.
"""

from __future__ import annotations

import random
from typing import Any, Callable

FLOAT_STEPS = 2**53
LARGEST_BOUND = 2**63
MOST_RECORDED = 200_000

KIND: Any = random.Random
MODULE: Any = random
Draw = Callable[[object, int], int]
PLAIN: tuple[Draw, Draw, Callable[[object], float]]
PLAIN = KIND._randbelow, KIND.getrandbits, KIND.random


def draw_through(below: Any, bits: Any, real: Any) -> None:
    """All else in `random` is built on these three."""
    KIND._randbelow, KIND.getrandbits, KIND.random = below, bits, real
    MODULE.random, MODULE.getrandbits = MODULE._inst.random, MODULE._inst.getrandbits


draw_through(*PLAIN)  # So that handing them back leaves `random` just as it is now.


class Draws:
    """A plan is a word and the first draws. The word says how to go on: plain, low or zero."""

    def __init__(self, plan: str, seed: int) -> None:
        self.tail, *given = plan.split()
        self.given = [int(each) for each in given]
        self.made: list[int] = []
        self.chance = random.Random(seed).random
        self.nested = False
        random.seed(seed)  # For a generator that leaves its argument alone.

    def choose(self, bound: int, is_float: bool) -> int:
        index = len(self.made)
        if index < len(self.given):
            return min(self.given[index], bound - 1)
        # A generator that draws until it finds something new would never end on small numbers.
        has_gone_long = index > 2 * len(self.given) + 2000
        if self.tail == "zero" and not has_gone_long:
            return 0
        if is_float or has_gone_long:
            return min(int(self.chance() * bound), bound - 1)
        # Each magnitude is as likely as the next, and the first draws, the sizes, lean lower still.
        reach = self.chance() * (self.chance() if index < 3 else 1)
        return min(int((bound + 1) ** reach) - 1, bound - 1)

    def draw(self, bound: int, plain: Callable[[], int], is_float: bool = False) -> int:
        if self.nested or not 0 < bound <= LARGEST_BOUND:
            return plain()
        self.nested = True  # One kind of draw is made of another.
        value = plain() if self.tail == "plain" else self.choose(bound, is_float)
        self.nested = False
        self.made.append(value)
        return value

    def take_over(self) -> None:
        below, bits, real = PLAIN

        def own_real(source: object) -> float:
            steps = self.draw(FLOAT_STEPS, lambda: int(real(source) * FLOAT_STEPS), is_float=True)
            return steps / FLOAT_STEPS

        draw_through(
            lambda source, bound: self.draw(bound, lambda: below(source, bound)),
            lambda source, count: self.draw(1 << count, lambda: bits(source, count)),
            own_real,
        )

    def to_json(self) -> str:
        """Nothing if they are too many to shrink."""
        return str(self.made) if len(self.made) <= MOST_RECORDED else ""
