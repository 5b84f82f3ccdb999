"""A green pass means "submit it": what is too slow fails, and what may be says so first."""

import json
import re
import sys

from own import OwnTest
from support import EXAMPLES

SLOW_MARATHON = (EXAMPLES / "shelf/marathon_slow.py").read_text()
BUSY = "import time\nwhile time.process_time() < 0.7: pass\nprint(1)"
SQUARES = """import random
side = random.randint(1, 600)
print(side)
for _ in range(side):
    print(*[random.randint(1, 9) for _ in range(side)])"""
TOTAL = "print(sum(map(int, open(0).read().split())))"
TIMES_BY_TICKET = """def solution(n, times):
    low, high = 1, 10**13
    while low < high:
        middle = (low + high) // 2
        enough = sum(middle // each for each in times) >= n
        low, high = (low, middle) if enough else (middle + 1, high)
    return low"""


class EfficiencyTests(OwnTest):
    def test_a_quadratic_solution_fails_with_its_line_growth_and_cause(self):
        result = self.check("42576", "a.py", SLOW_MARATHON, verdict="timeout")
        self.assertEqual(result["notes"], ["efficiency-test"])
        self.assertEqual((result["cost"]["line"], result["cost"]["cause"]), (3, "list-search"))
        self.assertGreater(result["cost"]["exponent"], 1.5)

    def test_a_habit_that_the_judge_refuses_fails_however_quick_it_is_here(self):
        text = """def solution(people, limit):
    people.sort()
    boats = 0
    while people:
        if people.pop() + (people[0] if people else limit) <= limit:
            people.pop(0)
        boats += 1
    return boats"""
        result = self.check("42885", "a.py", text, verdict="timeout")
        self.assertEqual(result["notes"], ["efficiency-test"])
        self.assertEqual((result["cost"]["line"], result["mistakes"]), (6, ["removes-people"]))

    def test_a_slice_is_blamed_where_it_is_made_and_not_where_it_is_freed(self):
        text = """def solution(prices):
    held = [0] * len(prices)
    for i, price in enumerate(prices):
        for later in prices[i + 1 :]:
            held[i] += 1
            if later < price:
                break
    return held"""
        cost = self.check("42584", "a.py", text, verdict="timeout")["cost"]
        self.assertEqual((cost["line"], cost["cause"]), (4, "copy"))

    def test_java_gets_no_allowance_for_work_that_is_not_timed(self):
        text = """class Solution {
    public int solution(int[][] maps) {
        var clock = java.lang.management.ManagementFactory.getThreadMXBean();
        double seconds = 0.22 * Math.pow(maps.length * maps[0].length / 1e4, 3);
        long end = clock.getCurrentThreadCpuTime() + (long) (1e9 * seconds);
        while (clock.getCurrentThreadCpuTime() < end) {}
        return maps.length + maps[0].length - 1;
    }
}"""
        open_maze = json.dumps([[1] * 100] * 100)
        result = self.check("1844", "Solution.java", text, "--input", open_maze, verdict="timeout")
        self.assertEqual(result["notes"], ["efficiency-test"])

    def test_an_exponential_one_is_not_told_to_make_its_steps_cheaper(self):
        text = """def solution(triangle):
    waiting, best = [(0, 0, 0)], 0
    while waiting:
        row, i, total = waiting.pop(0)
        total += triangle[row][i]
        best = max(best, total)
        if row + 1 < len(triangle):
            waiting += [(row + 1, i, total), (row + 1, i + 1, total)]
    return best"""
        result = self.check("43105", "a.py", text, verdict="timeout")
        self.assertEqual(result["notes"], ["efficiency-test"])
        self.assertNotIn("cause", result["cost"])


class AtRisk(OwnTest):
    def test_near_the_limit_is_no_plain_pass_anywhere(self):
        call = "check", self.write("a.py", BUSY), self.write("b.py", "print(1)"), "--input", 1
        call += (*self.flags(against="input()\nprint(1)"), "--time-limit", 1)
        lines = self.run_command(*call, "--report", "r.html").stdout.splitlines()
        self.assertEqual(lines[0], "a.py: at risk: right answers, but it may be too slow")
        self.assertEqual(lines[-4], "1 of 2 passed, and 1 at risk")
        self.assertRegex(lines[-2], r"^a.py +python +at risk +1 +near-limit")
        tones = re.findall(r'<tr data-tone="(\w+)"', (self.folder / "r.html").read_text())
        self.assertEqual(tones, ["warm", "good"])

    def test_a_slow_version_manager_hides_none_of_the_time(self):
        spin = "import time\nwhile time.process_time() < 0.5: pass"
        shim = f'#!/bin/sh\n{sys.executable} -c "{spin}"\nexec {sys.executable} "$@"'
        (self.folder / self.write("python", shim)).chmod(0o755)
        text = spin + "\nsolution = lambda nums: 1"
        result = self.check("1845", "a.py", text, "--input", "[1, 1]", "--python", "./python")
        self.assertGreater(result["slowest"]["seconds"], 0.3)

    def test_the_time_of_a_child_process_counts(self):
        text = """import os, time
def solution(nums):
    if os.fork() == 0:
        while time.process_time() < 0.5: pass
        os._exit(0)
    os.wait()
    return 1"""
        result = self.check("1845", "a.py", text, "--input", "[1, 1]")
        self.assertGreater(result["slowest"]["seconds"], 0.3)

    def test_few_cases_are_said_in_the_first_line(self):
        self.write("p/correct.py", TOTAL)
        self.write("p/1.in", "1 2")
        self.write("p/metadata.yaml", "title: sum")
        self.write("a.py", TOTAL)
        first = self.run_command("check", "p", "a.py").stdout.splitlines()[0]
        self.assertEqual(first, "a.py: at risk: right answers, but it was tried on few cases")
        result = self.json_of("p", "a.py", verdict="pass")
        self.assertEqual((result["warnings"], result["at_risk"]), (["few-cases"], True))

    def test_a_generator_at_the_statements_limits_still_gives_tiny_cases(self):
        wrong = "words = open(0).read().split()\nprint(sum(map(int, words)) + (words[0] == '3'))"
        flags = self.flags(against=TOTAL, generator=SQUARES)
        result = self.json_of(self.write("a.py", wrong), *flags, verdict="wrong-answer")
        self.assertEqual(result["counterexample"]["family"], "small")


class Excuses(OwnTest):
    def test_an_overflow_is_no_excuse_in_python(self):
        result = self.check("43238", "a.py", TIMES_BY_TICKET, verdict="wrong-answer")
        self.assertEqual(result["warnings"], [])

    def test_the_excused_input_is_shown_and_fails_when_it_is_given(self):
        file = EXAMPLES / "shelf/new_id_warning.py"
        excused = self.json_of("72410", file, "--cases", 300, verdict="pass")["excused"]
        self.assertEqual(set(excused), {"input", "verdict", "expected", "got"})
        self.assertEqual((excused["verdict"], json.loads(excused["expected"])), ("crash", "aaa"))
        self.json_of("72410", file, "--input", excused["input"], verdict="crash")
