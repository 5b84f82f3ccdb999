"""Values of every type reach a function whole, and come back whole."""

import json

from own import OwnTest
from support import EXAMPLES

TEXTS = ["", "a b", '"\\/', "한글 😀", "\t\n\x01\u2028", "[1, 2]", "12345678901234567890"]
ARGUMENTS = [
    [TEXTS, []],
    [-(2**63), 2**63 - 1, 2**53 + 1, 0],
    [0.1, -2.5e-7, 3, 1e300],
    [True, False],
    -(2**31),
]
# Each returns one of its arguments, under these names and types.
NAMES = ["texts", "longs", "reals", "flags", "small"]
CPP = ["vector<vector<string>>", "vector<long long>", "vector<double>", "vector<bool>", "int"]
JAVA = ["String[][]", "long[]", "double[]", "boolean[]", "int"]


def returning(index):
    def typed(types):
        return f"{types[index]} solution({', '.join(map(' '.join, zip(types, NAMES)))})"

    body = f"{{ return {NAMES[index]}; }}"
    return {
        "a.cpp": f"#include <string>\n#include <vector>\nusing namespace std;\n{typed(CPP)} {body}",
        "a.java": f"class Solution {{ public {typed(JAVA)} {body} }}",
        "a.js": f"function solution({', '.join(NAMES)}) {body}",
        "a.py": f"def solution({', '.join(NAMES)}): return {NAMES[index]}",
    }


class Functions(OwnTest):
    def call(self, solutions, reference, *arguments, exits=0):
        files = [self.write(name, text) for name, text in solutions.items()]
        lines = "\n".join(map(json.dumps, arguments))
        flags = self.flags(against=f"def solution(*a): return {reference}")
        done = self.run_command(
            "check", *files, *flags, "--function", "--input", lines, "--json", exits=exits
        )
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_every_type_in_every_language(self):
        for index, value in enumerate(ARGUMENTS):
            with self.subTest(NAMES[index]):
                results = self.call(returning(index), "'wrong'", *ARGUMENTS, exits=1)
                self.assertEqual(
                    [json.loads(each["counterexample"]["got"]) for each in results], [value] * 4
                )

    def test_long_results_and_other_containers(self):
        solutions = {
            "a.cpp": "#include <vector>\n"
            "auto solution(const int& n) { return std::vector<int>(n, 7); }",
            "a.java": "class Solution { Object solution(int n) {"
            " return java.util.Collections.nCopies(n, 7); } }",
            "a.js": "const solution = (n) => new Int32Array(n).fill(7);",
            "a.py": "def solution(n): return (7.0,) * n",
        }
        self.assertEqual(len(self.call(solutions, "[7] * a[0]", 300_000)), 4)

    def test_doubles_may_differ_slightly_and_integers_may_not(self):
        self.call({"a.py": "solution = lambda x: x / 3 + 1e-8"}, "a[0] / 3", 1)
        self.call({"a.py": "solution = lambda x: x / 3 + 1e-5"}, "a[0] / 3", 1, exits=1)
        self.call({"a.py": "solution = lambda x: x + 1"}, "a[0]", 10**17, exits=1)

    def test_arguments_that_do_not_fit_are_not_the_solutions_fault(self):
        solutions = {
            name: text for name, text in returning(4).items() if name in ("a.cpp", "a.java")
        }
        for arguments in (ARGUMENTS[:4] + [2**31], ARGUMENTS[:4]):
            for result in self.call(solutions, "1", *arguments, exits=2):
                self.assertIn("do not fit", result["reason"])

    def test_the_example_is_caught_and_shrunk(self):
        result = self.json_of(
            EXAMPLES / "podium", EXAMPLES / "wrong_podium.js", verdict="wrong-answer"
        )
        names, scores = map(json.loads, result["counterexample"]["input"].splitlines())
        self.assertEqual((len(names), len(set(scores))), (2, 1))
