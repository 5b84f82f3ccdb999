"""Prints the right and the wrong solutions as JSON, for the site's tests."""

import json

import mutants
from solutions import python_source
from support import PROBLEMS, ROOT


def cases():
    for problem in PROBLEMS:
        yield problem, "right", "a.py", python_source(problem), "pass"
    for path in sorted((ROOT / "tests/solutions").glob("*")):
        if path.suffix in (".c", ".cpp", ".js"):
            yield path.stem, "right", path.name, path.read_text(), "pass"
    for each in mutants.GEARS + mutants.ROOMS + mutants.LOCK:
        if not (each.file or "").endswith(".java"):
            yield each.problem, each.name, each.file or "a.py", each.text(), each.verdict


if __name__ == "__main__":
    keys = "problem", "title", "name", "text", "verdict"
    print(json.dumps([dict(zip(keys, case)) for case in cases()]))
