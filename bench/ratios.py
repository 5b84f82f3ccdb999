"""Prints puzzlelab's speed as ratios to other programs, all timed in this one run.

usage: ratios.py BUILD_FOLDER [solve | scaling | check]...
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import inputs

BUILD = Path(sys.argv[1]).resolve()
PUZZLELAB = str(BUILD / "puzzlelab")
SOLUTIONS = Path(__file__).resolve().parents[1] / "tests/solutions"


@dataclass(order=True)
class Timing:
    seconds: float
    output: bytes


def timed(command: list[str], runs: int, stdin: str = os.devnull, exits: int = 0) -> Timing:
    """The median wall time of whole processes."""
    times = []
    for _ in range(runs):
        with open(stdin, "rb") as file:
            start = time.perf_counter()
            done = subprocess.run(command, stdin=file, capture_output=True)
            times.append(time.perf_counter() - start)
        assert done.returncode == exits, done
    return Timing(statistics.median(times), done.stdout)


def peak_bytes(command: list[str]) -> int:
    """Through GNU time, since a child of this large process would inherit its peak."""
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, check=True)
    return 1024 * int(done.stderr.split()[-1])


def table(*header: str) -> None:
    print()
    row(*header)
    print("|" + "---|" * len(header))


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def ms(timing: Timing) -> str:
    return f"{1000 * timing.seconds:,.1f} ms"


def solve() -> None:
    table("problem", "input", "`wc -l`", "puzzlelab", "textbook", "ratio", "target", "peak memory")
    shapes: list[tuple[str, str, Callable[[int], bytes], int, int]] = [
        ("rooms", "10⁷ random arrows", inputs.random_walk, 10**7, 60),
        ("rooms", "10⁷ arrows along a diagonal", inputs.diagonal, 10**7, 20),
        ("gears", "10⁷ random moves", inputs.four_gears, 10**7, 8),
        ("gears-long", "10⁵ meshed gears, 2 x 10⁴ moves", inputs.meshed_row, 10**5, 200),
        ("gears-long", "10⁶ random gears, 5 x 10⁶ moves", inputs.random_row, 10**6, 3),
        ("lock", "M = N = 200, no fit", inputs.random_lock, 200, 1000),
    ]
    for problem, description, make, size, target in shapes:
        Path("input").write_bytes(make(size))
        command = [PUZZLELAB, "solve", problem, "input"]
        puzzle, *variant = problem.split("-")
        # In turns, so that a busy spell on the machine slows both.
        textbook_runs, our_runs = [], []
        for _ in range(1 if puzzle == "lock" else 5):
            textbook_runs.append(timed([f"{BUILD}/bench/textbook_{puzzle}", *variant], 1, "input"))
            our_runs.append(timed(command, 5))
        textbook, ours = (sorted(runs)[len(runs) // 2] for runs in (textbook_runs, our_runs))
        assert ours.output == textbook.output
        peak = peak_bytes(command)
        memory = f"{peak / size:.1f} B an arrow" if problem == "rooms" else f"{peak / 1e6:.0f} MB"
        ratio = f"{textbook.seconds / ours.seconds:,.1f}x"
        floor = timed(["wc", "-l", "input"], 11)
        row(problem, description, ms(floor), ms(ours), ms(textbook), ratio, f"{target:,}x", memory)


def scaling() -> None:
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
        command = [PUZZLELAB, "solve", problem, "input"]
        measured = []
        for size in sizes:
            Path("input").write_bytes(make(size))
            measured.append((timed(command, 5), peak_bytes(command)))
        (small, small_peak), (large, large_peak) = measured
        row(
            problem,
            description,
            ms(large),
            f"{large.seconds / small.seconds:.1f}x",
            f"{large_peak / small_peak:.1f}x",
        )


def build_empty_programs() -> None:
    Path("Empty.java").write_text("class Empty { public static void main(String[] a) {} }")
    Path("empty.c").write_text("int main(void) {}")
    Path("empty.cpp").write_text("#include <iostream>\nint main() {}")
    Path("empty.py").touch()
    Path("empty.js").touch()
    for command in ("javac Empty.java", "gcc -O2 empty.c -o c", "g++ -O2 empty.cpp -o cpp"):
        subprocess.run(command.split(), check=True)


def check() -> None:
    """The rates count everything, compiling too."""
    build_empty_programs()
    table("solution", "`--cases`", "cases a second", "empty starts a second", "ratio", "target")
    for name, empty, target in [
        ("gears.py", "python3 empty.py", 15),
        ("rooms.py", "python3 empty.py", 15),
        ("Gears.java", "java -cp . Empty", 15),
        ("Rooms.java", "java -cp . Empty", 15),
        ("gears.js", "node empty.js", 15),
        ("rooms.js", "node empty.js", 15),
        ("gears.c", "./c", 1),
        ("rooms.cpp", "./cpp", 1),
    ]:
        cases = 10_000
        starts = 1 / timed(empty.split(), 41).seconds
        problem = Path(name).stem.lower()
        rate = (
            cases
            / timed(
                [PUZZLELAB, "check", problem, str(SOLUTIONS / name), "--cases", str(cases)], 3
            ).seconds
        )
        row(
            name,
            f"{cases:,}",
            f"{rate:,.0f}",
            f"{starts:,.0f}",
            f"{rate / starts:.1f}x",
            f"{target}x",
        )

    table("Python solution", "default `check`", "with one mistake, to the report")
    for problem, old, new in [
        ("gears", "index += side", "break"),
        ("rooms", "range(2)", "range(1)"),
        ("lock", "range(4)", "range(3)"),
    ]:
        right = SOLUTIONS / f"{problem}.py"
        Path("wrong.py").write_text(right.read_text().replace(old, new))
        passing = timed([PUZZLELAB, "check", problem, str(right)], 1)
        failing = timed([PUZZLELAB, "check", problem, "wrong.py"], 3, exits=1)
        row(right.name, f"{passing.seconds:.1f} s", f"{failing.seconds:.2f} s")


def main() -> None:
    # A version manager's shim, or certificates to load, would flatter us by slowing an empty start.
    os.environ.pop("NODE_EXTRA_CA_CERTS", None)
    os.environ["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    parts = {"solve": solve, "scaling": scaling, "check": check}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[2:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
