import json
import re

from support import EXAMPLES, PROBLEMS, CommandTest

ANSWERS = dict(zip(PROBLEMS, ["7\n", "3\n", "#1 10\n#2 14\n", "3\n", "true\n"]))


class Solve(CommandTest):
    def test_file_stdin_and_argument_agree(self):
        for problem, answer in ANSWERS.items():
            path = EXAMPLES / f"{problem}.txt"
            text = path.read_text()
            for done in (
                self.run_command("solve", problem, path),
                self.run_command("solve", problem, stdin=text),
                self.run_command("solve", problem, "-", "--judge-limits", stdin=text),
                self.run_command("solve", problem, "--input", text),
            ):
                self.assertEqual((done.stdout, done.stderr), (answer, ""))

    def evidence(self, problem):
        done = self.run_command("solve", problem, EXAMPLES / f"{problem}.txt", "--json")
        result = json.loads(done.stdout)
        self.assertEqual(result.pop("problem"), problem)
        return result

    def test_json_holds_the_evidence(self):
        rows = ["11010111", "11111010", "11001110", "00000001"]
        self.assertEqual(self.evidence("gears"), dict(answer=7, gears=rows))
        self.assertEqual(self.evidence("gears-batch")["answer"], [10, 14])
        self.assertEqual(self.evidence("rooms"), dict(answer=3, points=17, lines=19, crossings=0))
        placement = dict(turns=1, row=1, column=1)
        self.assertEqual(self.evidence("lock"), dict(answer=True, placement=placement))
        no_fit = self.run_command("solve", "lock", "--json", "--input", "[[0]] [[0]]").stdout
        self.assertEqual(json.loads(no_fit), dict(problem="lock", answer=False, placement=None))

    def test_aliases(self):
        for alias, problem in [("14891", "gears"), ("방의개수", "rooms"), ("60059", "lock")]:
            done = self.run_command("solve", alias, EXAMPLES / f"{problem}.txt")
            self.assertEqual(done.stdout, ANSWERS[problem])

    def test_input_beyond_the_judge_is_noted_or_refused(self):
        done = self.run_command("solve", "rooms", stdin="0 4 " * 50_001)
        self.assertEqual((done.stdout, done.stderr.count("\n")), ("0\n", 1))
        self.assertIn("100,000", self.refusal("solve", "rooms", "--judge-limits", stdin="[]"))

    def test_bad_input_names_file_place_and_sibling(self):
        message = self.refusal("solve", "gears", EXAMPLES / "gears-long.txt")
        self.assertIn("gears-long.txt: line 1, column 1: found '4'", message)
        self.assertIn("input for 'gears-long'", message)
        self.assertIn("'lock'", self.refusal("solve", "rooms", EXAMPLES / "lock.txt"))
        wide = self.write("wide.txt", "[0, 2, 5]".encode("utf-16"))
        self.assertIn("UTF-8", self.refusal("solve", "rooms", wide))

    def test_a_reading_that_may_not_be_the_one_meant_is_noted(self):
        for text, note in [("3\n6\n1\n1", "not as a count"), ("입력: 6\n0\n2", "in the title")]:
            self.assertIn(note, self.run_command("solve", "rooms", stdin=text).stderr)
            self.assertIn(note, self.run_command("explain", "rooms", stdin=text).stderr)
        self.assertEqual(self.run_command("solve", "rooms", stdin="2\n6\n1\n1").stderr, "")

    def test_unreadable_files(self):
        self.assertIn("No such file", self.refusal("solve", "rooms", "absent"))
        self.assertIn("folder", self.refusal("solve", "rooms", "."))
        with open(self.folder / "huge", "wb") as huge:
            huge.truncate(2**30 + 1)
        self.assertIn("1 GiB", self.refusal("solve", "rooms", "huge"))


class Calls(CommandTest):
    def test_list_shows_every_problem(self):
        rows = self.run_command("list").stdout.split("\n\n")[0].splitlines()[1:]
        self.assertEqual([row.split()[0] for row in rows], PROBLEMS)

    def test_version_and_help(self):
        self.assertRegex(self.run_command("--version").stdout, r"^puzzlelab \d+\.\d+\.\d+\n$")
        verbs = re.findall(r"^ *puzzlelab ([a-z]+)", self.run_command("--help").stdout, re.M)
        self.assertIn("solve", verbs)
        for verb in verbs:
            self.assertRegex(
                self.run_command(verb, "--help").stdout, f"Example:\n *puzzlelab {verb}"
            )

    def test_bad_calls(self):
        self.assertIn("Did you mean 'rooms'?", self.refusal("solve", "roms"))
        self.assertIn("solve --help", self.refusal("solve", "rooms", "--jsn"))
        self.assertIn("excludes", self.refusal("solve", "rooms", "file", "--input", "0"))
        self.assertIn("solve", self.refusal())

    def test_language_follows_flag_then_locale(self):
        korean = {"LC_ALL": "", "LC_MESSAGES": "", "LANG": "ko_KR.UTF-8"}
        call = ("solve", "rooms", "--input", "[8]")
        self.assertIn("1행 2열", self.refusal(*call, env=korean))
        self.assertIn("1행 2열", self.refusal(*call, "--lang", "ko"))
        self.assertIn("1행 2열", self.refusal("--lang=ko", *call))
        self.assertIn("line 1", self.refusal(*call, "--lang", "en", env=korean))
        self.assertIn("--lang", self.refusal(*call, "--lang", "fr"))
