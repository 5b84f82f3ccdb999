"""Large inputs in the plain form, the same on every run."""

import random
from collections.abc import Callable


def spaced(digits: bytes) -> bytes:
    line = bytearray(b" " * (2 * len(digits)))
    line[::2] = digits
    line[-1:] = b"\n"
    return bytes(line)


def random_digits(count: int, base: int, seed: int = 1) -> bytes:
    return random.Random(seed).randbytes(count).translate(bytes(48 + i % base for i in range(256)))


def random_walk(count: int) -> bytes:
    return b"%d\n" % count + spaced(random_digits(count, 8))


def diagonal(count: int) -> bytes:
    """Down-right, which from the origin touches twice as many tiles as up-right."""
    return b"%d\n" % count + spaced(b"3" * count)


def random_moves(gears: int, count: int) -> bytes:
    draws = random.Random(2).choices(range(2, 2 * gears + 2), k=count)
    return b"%d\n" % count + b"".join(b"%d %d\n" % (n // 2, n % 2 * 2 - 1) for n in draws)


def random_gears(count: int) -> bytes:
    return "".join(f"{gear:08b}\n" for gear in random.Random(3).randbytes(count)).encode()


def four_gears(moves: int) -> bytes:
    return random_gears(4) + random_moves(4, moves)


def random_row(gears: int) -> bytes:
    return b"%d\n" % gears + random_gears(gears) + random_moves(gears, 5 * gears)


def meshed_row(gears: int) -> bytes:
    return (
        b"%d\n" % gears + b"00000000\n11111111\n" * (gears // 2) + random_moves(gears, gears // 5)
    )


def key_and_lock(
    side: int, key_row: Callable[[int], bytes], lock_row: Callable[[int], bytes]
) -> bytes:
    rows = [spaced(make(row)) for make in (key_row, lock_row) for row in range(side)]
    return b"%d %d\n" % (side, side) + b"".join(rows)


def random_lock(side: int) -> bytes:
    """The holes lie in the middle quarter, so that the key has many offsets to try."""

    def lock_row(row: int) -> bytes:
        inside = side // 4 <= row < 3 * side // 4
        return (random_digits(side // 2, 2, side + row) if inside else b"").center(side, b"1")

    return key_and_lock(side, lambda row: random_digits(side, 2, row), lock_row)


def checkered_key(side: int) -> bytes:
    """The holes match the key at every other offset, but teeth around them always clash."""

    def checks(row: int, length: int) -> bytes:
        return (b"01" * length)[row % 2 :][:length]

    def lock_row(row: int) -> bytes:
        return (checks(row, side // 2) if side // 4 <= row < 3 * side // 4 else b"").center(
            side, b"1"
        )

    return key_and_lock(side, lambda row: checks(row, side), lock_row)


def empty_key(side: int) -> bytes:
    """It matches everywhere but at the lock's only hole."""
    return key_and_lock(
        side, lambda _: b"0" * side, lambda row: (b"0" * (row == side // 2)).center(side, b"1")
    )
