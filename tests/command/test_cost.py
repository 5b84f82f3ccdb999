"""A broken limit comes with its line, its growth and its cause, and none that is false."""

import slow
from own import OwnTest
from solutions import source
from support import ROOT

TOTAL = ROOT / "tests/problems/total"
QUADRATIC = """input()
seen = []
for value in map(int, input().split()):
    if value not in seen:
        seen.append(value)
print(sum(seen))
"""


def hot_line(text):
    return next(i for i, line in enumerate(text.splitlines(), 1) if line.endswith(" hot"))


class CostTest(OwnTest):
    def on_one_case(self, name, text, *options, answer=1, case="1\n", verdict="timeout"):
        flags = (*self.flags(against=f"print({answer})"), "--case", self.write("case", case))
        return self.json_of(self.write(name, text), *flags, *options, verdict=verdict)

    def cost_of(self, name, text, case="1\n"):
        return self.on_one_case(name, text, "--time-limit", 0.1, case=case)["cost"]


class Causes(CostTest):
    def expect(self, name, by_cause, frame="%s"):
        for cause, part in by_cause.items():
            with self.subTest(cause):
                cost = self.cost_of(name, frame % part)
                self.assertEqual((cost["line"], cost.get("cause")), (hot_line(frame % part), cause))
                self.assertGreater(cost["share"], 0.5)
                self.assertIsNone(cost["exponent"])

    def test_python(self):
        self.expect("느린 풀이.py", slow.PYTHON)

    def test_cpp(self):
        self.expect("느린 풀이.cpp", slow.CPP, slow.CPP_FRAME)

    def test_java(self):
        self.expect("Main.java", slow.JAVA, slow.JAVA_FRAME)

    def test_javascript(self):
        self.expect("느린 풀이.js", slow.JAVASCRIPT, slow.JAVASCRIPT_FRAME)

    def test_slow_input(self):
        for name, text in {
            "a.py": "while True:\n    input()  # hot",
            "Main.java": "public class Main { public static void main(String[] a) {\n"
            "for (var in = new java.util.Scanner(System.in);;)\nin.nextInt();  // hot\n} }",
        }.items():
            cost = self.cost_of(name, text, "1\n" * 5_000_000)
            self.assertEqual((cost["line"], cost["cause"]), (hot_line(text), "slow-input"))

    def test_a_pattern_alone_is_no_cause(self):
        for name, text in slow.WITHOUT_CAUSE.items():
            with self.subTest(name):
                cost = self.cost_of(name, text)
                self.assertNotIn("cause", cost)
                self.assertIn(cost["line"] - hot_line(text), range(5) if name == "b.py" else [0])

    def test_a_sampler_that_breaks_leaves_the_verdict(self):
        text = "import signal\nsignal.signal(signal.SIGPROF, signal.SIG_DFL)\nwhile True: pass"
        self.assertEqual(self.cost_of("a.py", text), dict(line=None, share=None, exponent=None))


class WholeReports(CostTest):
    def test_a_list_for_a_set_is_measured_shrunk_and_replaced(self):
        result = self.check(TOTAL, "a.py", QUADRATIC, "--time-limit", 1, "--fix", verdict="timeout")
        self.assertEqual((result["cost"]["line"], result["cost"]["cause"]), (4, "list-search"))
        self.assertLess(int(result["counterexample"]["input"].split()[0]), 50_000)
        self.assertEqual(
            [(fix["line"], fix["after"].strip()) for fix in result["fixes"]],
            [(2, "seen = set()"), (5, "seen.add(value)")],
        )

    def test_only_a_replacement_that_was_seen_to_work_is_hinted_at(self):
        case = ("--case", self.write("case", "9\n"), "--time-limit", 0.3)
        text = "seen = list(range(9999))\nprint(sum(-i in seen for i in range(99999)))"
        for solution, is_hinted in [(text, True), (text + "; seen[0]", False)]:
            call = ("check", self.write("a.py", solution), *self.flags(against="print(1)"), *case)
            report = self.run_command(*call, exits=1).stdout
            self.assertIn("list-search", report)
            self.assertEqual("--fix" in report, is_hinted, report)

    def test_an_endless_loop_is_shrunk_and_named(self):
        text = """input()
values, at = input().split(), 0
while at < len(values):
    for _ in range(9):
        last = values[at]
    at += at != 2
print(sum(set(map(int, values))))"""
        result = self.check(TOTAL, "a.py", text, "--time-limit", 0.5, verdict="timeout")
        self.assertEqual(result["counterexample"]["input"], "3\n1 1 1\n")
        self.assertEqual((result["cost"]["line"], result["cost"]["cause"]), (3, "endless-loop"))

    def test_a_pass_near_the_limit_has_its_line(self):
        spin = "import time\nwhile time.process_time() < 0.45: pass\n" + source("gears.py")
        one = ("--input", "00000000 " * 4 + "1 1 1", "--time-limit", 0.6)
        result = self.check("gears", "a.py", spin, *one)
        self.assertEqual((result["warnings"], result["cost"]["line"]), (["near-limit"], 2))


class Memory(CostTest):
    def test_the_peak_and_the_line(self):
        for name, text in {
            "a.py": "small = [0] * 10**6\nlarge = [0] * 10**7  # hot\nprint(1)",
            "b.py": """rows = []
for i in range(10**4):
    busy = sum(range(3000))
    rows.append([0] * 1000)  # hot
print(1)""",
            "a.c": """#include <stdlib.h>
#include <string.h>
char* volatile kept;
int main(void) {
    for (int i = 0; i < 80; i++) {
        kept = malloc(100);
        kept = malloc(1 << 20);  // hot
        memset(kept, 1, 1 << 20);
    }
}""",
        }.items():
            with self.subTest(name):
                cost = self.on_one_case(name, text, "--memory-limit", 40, verdict="memory")["cost"]
                self.assertEqual(cost["line"], hot_line(text))
                self.assertIn(cost["megabytes"], range(60, 100))


class Overflow(CostTest):
    def wrong(self, name, text, answer):
        return self.on_one_case(name, text, answer=answer, verdict="wrong-answer")

    def test_in_c_the_sanitizer_has_the_line(self):
        text = 'int printf();\nint main() { volatile int n = 99999;\nprintf("%d", n * n); }'
        result = self.wrong("a.c", text, 99999**2)
        self.assertEqual((result["line"], result["notes"]), (3, ["overflow"]))

    def test_in_java_it_is_wrapped_or_cured_by_a_long(self):
        text = """public class Main { public static void main(String[] a) {
int count = 99999;
int sum = 0;
for (int i = 0; i < count; i++) sum += 99999;
System.out.println(sum%s); } }"""
        wrapped = self.wrong("Main.java", text % "", 99999**2)
        self.assertEqual((wrapped["notes"], wrapped["clues"][0]["line"]), (["overflow"], 3))
        reduced = self.wrong("Main.java", text % " % 1000003", 99999**2 % 1000003)
        self.assertEqual((reduced["notes"], reduced["clues"][0]["line"]), ([], 3))

    def test_a_reference_that_overflows_is_the_one_blamed(self):
        self.write(
            "p/correct.c",
            'int printf(); int main() { volatile int n = 99999; printf("%d", n * n); }',
        )
        self.write("p/metadata.yaml", "outputOnly: true")
        message = self.refusal("check", "p", self.write("a.py", "print(99999**2)"))
        self.assertIn("correct.c overflows", message)

    def test_in_javascript_only_past_two_to_the_53(self):
        self.assertEqual(self.wrong("a.js", "console.log(3 ** 35)", 3**35)["notes"], ["overflow"])
        self.assertEqual(self.wrong("a.js", "console.log(7)", 3**35)["notes"], [])
