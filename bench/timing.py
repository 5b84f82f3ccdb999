"""Times whole processes, and prints tables."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass

ROUNDS = 3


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


def span(values: list[float], unit: str = "", digits: int = 1) -> str:
    low, high = (f"{value:,.{digits}f}" for value in (min(values), max(values)))
    return (low if low == high else f"{low} to {high}") + unit


def in_turns(*measures: Callable[[], float], rounds: int = ROUNDS) -> list[list[float]]:
    """So that a busy spell on the machine slows them all. Returns the values of each."""
    return [list(values) for values in zip(*([each() for each in measures] for _ in range(rounds)))]


def ratios(above: list[float], below: list[float], digits: int = 1) -> str:
    return span([one / other for one, other in zip(above, below)], "x", digits)


def ms(seconds: list[float]) -> str:
    return f"{1000 * statistics.median(seconds):,.1f} ms"
