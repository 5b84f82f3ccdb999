"""The twin of core/ways.hpp. Each gives draw number `index` of about `count`, below `size`."""

from __future__ import annotations

from typing import Callable

BITS = 2**64 - 1
PRIME = 2**39 - 7


def chance(seed: int, nth: int) -> int:
    bits = ((seed << 32) + nth + 0x9E3779B97F4A7C15) & BITS
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & BITS
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & BITS
    return bits ^ bits >> 31


def rising(size: int, index: int, count: int, seed: int) -> int:
    step = min(index, count - 1)
    start = size * step // count
    return start + chance(seed, step) % max(size * (step + 1) // count - start, 1)


def distinct(size: int, index: int, count: int, seed: int) -> int:
    return ((index + 1) * PRIME if size < PRIME else chance(seed, index)) % size


def filling(size: int, index: int, count: int, seed: int) -> int:
    return 0 if size <= 8 and index < count // 2 else chance(seed, index) % size


WAYS: dict[str, Callable[[int, int, int, int], int]] = {
    "uniform": lambda size, index, count, seed: chance(seed, index) % size,
    "highest": lambda size, index, count, seed: size - 1,
    "lowest": lambda size, index, count, seed: 0,
    "few": lambda size, index, count, seed: chance(seed, chance(seed, index) % 3) % size,
    "block": lambda size, index, count, seed: chance(seed, index % (2 + seed % 4)) % size,
    "ascending": rising,
    "descending": lambda size, index, count, seed: size - 1 - rising(size, index, count, seed),
    "chain": lambda size, index, count, seed: index % size,
    "nested": lambda size, index, count, seed: 0 if index % count < count // 2 else size - 1,
    "distinct": distinct,
    "filling": filling,
}
