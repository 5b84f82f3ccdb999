"""How long `check` keeps a user waiting. Every rate counts everything, compiling too."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from timing import Timing, in_turns, ratios, row, span, table, timed

ROOT = Path(__file__).resolve().parents[1]
SOLUTIONS = ROOT / "tests/solutions"
BAKERY = ROOT / "examples/bakery"

TESTLIB_GENERATOR = """#include "testlib.h"
int main(int argc, char** argv) {
    registerGen(argc, argv, 1);
    println(1);
    println("bake", rnd.next(1, 50));
}"""
TESTLIB_VALIDATOR = """#include "testlib.h"
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int count = inf.readInt(1, 200);
    inf.readEoln();
    while (count--) inf.readLine("[a-z]{4}\\\\ [0-9]{1,2}");
    inf.readEof();
}"""


def seconds(*words: object, runs: int = 1, exits: int = 0) -> float:
    return timed(list(map(str, words)), runs, exits=exits).seconds


def build_empty_programs() -> None:
    Path("Empty.java").write_text("class Empty { public static void main(String[] a) {} }")
    Path("empty.c").write_text("int main(void) {}")
    Path("empty.cpp").write_text("#include <iostream>\nint main() {}")
    Path("empty.js").touch()
    for command in ("javac Empty.java", "gcc -O2 empty.c -o c", "g++ -O2 empty.cpp -o cpp"):
        subprocess.run(command.split(), check=True)


def rates(puzzlelab: Path) -> None:
    build_empty_programs()
    table("solution", "cases a second", "against the starts of an empty program")
    cases = 10_000
    for name, empty in [
        ("gears.py", ["python3", "-I", "-S", "-c", ""]),
        ("rooms.py", ["python3", "-I", "-S", "-c", ""]),
        ("Gears.java", ["java", "-cp", ".", "Empty"]),
        ("gears.js", ["node", "empty.js"]),
        ("gears.c", ["./c"]),
        ("rooms.cpp", ["./cpp"]),
    ]:
        call = puzzlelab, "check", Path(name).stem.lower(), SOLUTIONS / name, "--cases", cases
        ours, starts = in_turns(
            lambda: cases / seconds(*call), lambda: 1 / seconds(*empty, runs=21)
        )
        row(name, span(ours, digits=0), ratios(ours, starts, 0))


def waits(puzzlelab: Path) -> None:
    """BASELINE may name another puzzlelab, to set a change against."""
    table("Python solution", "default `check`", "cases", "with one mistake, to the report")
    for problem, old, new in [
        ("gears", "index += side", "break"),
        ("rooms", "range(2)", "range(1)"),
        ("lock", "range(4)", "range(3)"),
    ]:
        right = SOLUTIONS / f"{problem}.py"
        Path("wrong.py").write_text(right.read_text().replace(old, new))
        for label, program in [("", str(puzzlelab)), (", baseline", os.environ.get("BASELINE"))]:
            if not program:
                continue
            runs = [timed([program, "check", problem, str(right), "--json"], 1) for _ in range(3)]
            failing = seconds(program, "check", problem, "wrong.py", runs=3, exits=1)
            row(
                right.name + label,
                span([run.seconds for run in runs], " s"),
                span([json.loads(run.output)["cases"] for run in runs], digits=0),
                f"{failing:.2f} s",
            )


def again(puzzlelab: Path) -> None:
    table("work", "against", "ratio")
    source = "#include <bits/stdc++.h>\n" + (SOLUTIONS / "gears.cpp").read_text()

    def check_edited() -> float:
        Path("a.cpp").write_text(f"{source}// {os.urandom(4).hex()}\n")
        return seconds(puzzlelab, "check", "gears", "a.cpp", "--cases", 50)

    check_edited()
    ours, compiler = in_turns(check_edited, lambda: seconds("g++", "-O2", "-w", "a.cpp"))
    row(
        "time for C++ with `bits/stdc++.h` after an edit, 50 cases",
        "`g++ -O2`",
        ratios(ours, compiler, 2),
    )

    right, generator = BAKERY / "correct.py", BAKERY / "generator.py"
    loop = 'for i in $(seq 30); do python3 "$0" $i >in; python3 "$1" <in; python3 "$1" <in; done'
    call = puzzlelab, "check", right, "--against", right, "--generator", generator
    ours, shell = in_turns(
        lambda: 3000 / seconds(*call, "--cases", 3000),
        lambda: 30 / seconds("sh", "-c", loop, generator, right),
    )
    row("cases a second on an own problem, all in Python", "a shell loop", ratios(ours, shell, 0))

    if "TESTLIB" not in os.environ:
        return row("a testlib problem: set TESTLIB to the path of testlib.h", "", "")
    Path("problem").mkdir()
    for file in (Path(os.environ["TESTLIB"]), right):
        shutil.copy(file, "problem")
    Path("problem/generator.cpp").write_text(TESTLIB_GENERATOR)
    Path("problem/validator.cpp").write_text(TESTLIB_VALIDATOR)

    def to_first_case(is_cold: bool) -> float:
        if is_cold:
            shutil.rmtree(os.environ["XDG_CACHE_HOME"])
        return seconds(puzzlelab, "check", "problem", right, "--cases", 1)

    first, second = in_turns(lambda: to_first_case(True), lambda: to_first_case(False))
    row("time to a testlib problem's first case, again", "the first time", ratios(second, first, 2))


def large(puzzlelab: Path) -> None:
    """FOLDERS names testcase-ac folders, and BASELINE a puzzlelab that makes no large inputs."""
    table("folder", "slowest input", "with an empty cache", "first check", "again")
    if not {"FOLDERS", "BASELINE"} <= set(os.environ):
        return row("set FOLDERS and BASELINE", "", "", "", "")
    folders = list(map(Path, os.environ["FOLDERS"].split()))

    def check(program: object, folder: Path) -> Timing:
        return timed(
            [str(program), "check", str(folder), str(min(folder.glob("correct*"))), "--json"], 1
        )

    # Each folder comes first once. The next then finds only the shared headers in the cache.
    times: dict[tuple[object, Path, str], Timing] = {}
    programs = os.environ["BASELINE"], puzzlelab
    for one, other in zip(folders, folders[1:] + folders[:1]):
        for program in programs:
            shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)
            for folder, occasion in [(one, "empty"), (other, "first"), (other, "again")]:
                times[program, folder, occasion] = check(program, folder)
    for folder in folders:
        size = json.loads(times[puzzlelab, folder, "again"].output)["slowest"]["input_bytes"]
        pairs = (
            [times[each, folder, occasion].seconds for each in programs]
            for occasion in ("empty", "first", "again")
        )
        row(
            folder.name,
            f"{size / 1e6:.1f} MB",
            *(f"{new:.1f} s, {new / old:.2f}x" for old, new in pairs),
        )
