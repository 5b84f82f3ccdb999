"""How long `check` takes on large inputs, and on solutions that are too slow."""

import json
from pathlib import Path

from checking import ROOT, SOLUTIONS, seconds
from timing import row, table, timed

TOTAL = ROOT / "tests/problems/total"
QUADRATIC = """input()
values = list(map(int, input().split()))
print(sum(value for i, value in enumerate(values) if values.index(value) == i))"""
CPP_WITH_A_VECTOR = """#include <algorithm>
#include <vector>
using namespace std;
int solution(vector<int> arrows) {
    const int dx[] = {0, 1, 1, 1, 0, -1, -1, -1};
    vector<pair<int, int>> points{{0, 0}}, lines;
    const auto add = [](auto& all, pair<int, int> one) {
        if (find(all.begin(), all.end(), one) == all.end()) all.push_back(one);
    };
    for (int i = 0, x = 0, y = 0; i < 2 * (int)arrows.size(); i++) {
        const int arrow = arrows[i / 2], right = dx[arrow], up = dx[(arrow + 2) % 8];
        add(lines, {2 * x + right, 4 * (2 * y + up) + arrow % 4});
        add(points, {x += right, y += up});
    }
    return lines.size() - points.size() + 1;
}"""


def sizes(puzzlelab: Path) -> None:
    table("a generator's input", "time for a pass", "against a tenth of it")
    Path("sum.py").write_text("print(sum(map(int, open(0))))")
    last = 0.0
    for lines in (15_000, 150_000, 1_500_000):
        Path("lines.py").write_text(f"import sys; print(f'{{sys.argv[1]:6}}\\n' * {lines}, end='')")
        call = "check", "sum.py", "--against", "sum.py", "--generator", "lines.py", "--cases", 4
        time = seconds(puzzlelab, *call)
        row(f"{7 * lines / 1e6:.1f} MB", f"{time:.1f} s", f"{time / last:.1f}x" if last else "")
        last = time


def slow(puzzlelab: Path) -> None:
    table("slow solution", "time that it may take", "whole report", "against 1.5 x that + 3 s")

    # As for anyone who has checked these before, the wrappers and the validator are built.
    for problem, right in [
        ("rooms", "rooms.cpp"),
        ("rooms", "Rooms.java"),
        (str(TOTAL), str(TOTAL / "correct.py")),
    ]:
        seconds(puzzlelab, "check", problem, SOLUTIONS / right, "--cases", 1)

    def edited(name: str, *edits: tuple[str, str]) -> str:
        text = (SOLUTIONS / name).read_text()
        for old, new in edits:
            text = text.replace(old, new)
        return text

    in_python = edited(
        "rooms.py", ("points = set()", "points = []"), ("points.add", "points.append")
    )
    in_node = edited(
        "rooms.js",
        ('new Set(["0,0"])', '["0,0"]'),
        ("points.add(`${x},${y}`)", "if (!points.includes(`${x},${y}`)) points.push(`${x},${y}`)"),
        ("points.size", "points.length"),
    )
    endless = edited("rooms.py", ("    return rooms", "    while rooms: pass\n    return rooms"))
    for title, problem, name, text, limit in [
        ("rooms in Python, with a list", "rooms", "a.py", in_python, 10),
        ("rooms in JavaScript, with a list", "rooms", "a.js", in_node, 10),
        ("rooms in C++, with a vector", "rooms", "a.cpp", CPP_WITH_A_VECTOR, 10),
        (
            "rooms in Java, with a weak hash",
            "rooms",
            "Rooms.java",
            edited("Rooms.java", ("1000003 * x + y", "x ^ y")),
            10,
        ),
        (
            "rooms in Python, with an endless loop",
            "rooms",
            "a.py",
            endless.split("example =")[0],
            10,
        ),
        ("Python on a validator's inputs, `--time-limit 5`", str(TOTAL), "a.py", QUADRATIC, 5),
    ]:
        Path(name).write_text(text)
        call = [str(puzzlelab), "check", problem, name, "--json"]
        run = timed(call + (["--time-limit", str(limit)] if limit < 10 else []), 1, exits=1)
        assert json.loads(run.output)["cost"]["line"], run.output
        row(title, f"{limit} s", f"{run.seconds:.1f} s", f"{run.seconds / (1.5 * limit + 3):.2f}x")
