"""How quickly `solve` answers large inputs."""

from collections.abc import Callable
from pathlib import Path

import inputs
from timing import ROUNDS, in_turns, ms, peak_bytes, ratios, row, table, timed


def solve(puzzlelab: Path) -> None:
    table("problem", "input", "time", "against `wc -l`", "the textbook, against it", "peak memory")
    shapes: list[tuple[str, str, Callable[[int], bytes], int]] = [
        ("rooms", "10⁷ random arrows", inputs.random_walk, 10**7),
        ("rooms", "10⁷ arrows along a diagonal", inputs.diagonal, 10**7),
        ("gears", "10⁷ random moves", inputs.four_gears, 10**7),
        ("gears-long", "10⁵ meshed gears, 2 x 10⁴ moves", inputs.meshed_row, 10**5),
        ("gears-long", "10⁶ random gears, 5 x 10⁶ moves", inputs.random_row, 10**6),
        ("lock", "M = N = 200, no fit", inputs.random_lock, 200),
    ]
    for problem, description, make, size in shapes:
        Path("input").write_bytes(make(size))
        command = [str(puzzlelab), "solve", problem, "input"]
        puzzle, *variant = problem.split("-")

        def by_textbook() -> float:
            run = timed([f"{puzzlelab.parent}/bench/textbook_{puzzle}", *variant], 1, "input")
            assert run.output == timed(command, 1).output
            return run.seconds

        textbook, ours, floor = in_turns(
            by_textbook,
            lambda: timed(command, 9).seconds,
            lambda: timed(["wc", "-l", "input"], 9).seconds,
            rounds=1 if puzzle == "lock" else ROUNDS,
        )
        peak = peak_bytes(command)
        memory = f"{peak / size:.1f} B an arrow" if problem == "rooms" else f"{peak / 1e6:.0f} MB"
        row(problem, description, ms(ours), ratios(ours, floor), ratios(textbook, ours, 0), memory)


def pasted(puzzlelab: Path) -> None:
    table("input", "time", "against the plain form")
    walk, moves = inputs.random_walk(10**7), inputs.four_gears(10**7)
    for problem, description, plain, other in [
        ("rooms", "10⁷ arrows in brackets", walk, b"[%s]" % b", ".join(walk.split()[1:])),
        ("gears", "10⁷ moves with CRLF", moves, moves.replace(b"\n", b"\r\n")),
    ]:
        Path("plain").write_bytes(plain)
        Path("other").write_bytes(other)
        command = [str(puzzlelab), "solve", problem]
        ours, base = in_turns(
            lambda: timed([*command, "other"], 9).seconds,
            lambda: timed([*command, "plain"], 9).seconds,
        )
        row(description, ms(ours), ratios(ours, base))


def scaling(puzzlelab: Path) -> None:
    table("problem", "input, against a tenth of it", "time", "time ratio", "memory ratio")
    shapes: list[tuple[str, str, Callable[[int], bytes], int, int]] = [
        ("rooms", "10⁸ random arrows", inputs.random_walk, 10**7, 10**8),
        ("rooms", "10⁸ arrows along a diagonal", inputs.diagonal, 10**7, 10**8),
        ("gears", "10⁷ random moves", inputs.four_gears, 10**6, 10**7),
        ("gears-long", "10⁶ meshed gears", inputs.meshed_row, 10**5, 10**6),
        ("gears-long", "10⁶ random gears", inputs.random_row, 10**5, 10**6),
        ("lock", "checkered key of side 3,162", inputs.checkered_key, 1000, 3162),
        ("lock", "empty key of side 3,162", inputs.empty_key, 1000, 3162),
    ]
    for problem, description, make, *sizes in shapes:
        command = [str(puzzlelab), "solve", problem, "input"]
        measured = []
        for size in sizes:
            Path("input").write_bytes(make(size))
            measured.append((timed(command, 5), peak_bytes(command)))
        (small, small_peak), (large, large_peak) = measured
        row(
            problem,
            description,
            ms([large.seconds]),
            f"{large.seconds / small.seconds:.1f}x",
            f"{large_peak / small_peak:.1f}x",
        )
