from support import PROBLEMS, CommandTest


class Export(CommandTest):
    def export(self, problem, folder, *options):
        self.run_command("export", problem, folder, *options)
        root = self.folder / folder
        return {
            str(path.relative_to(root)): path.read_text()
            for path in root.rglob("*")
            if path.is_file()
        }

    def test_oj_gets_pairs_and_nothing_else(self):
        for problem in PROBLEMS:
            files = self.export(problem, problem)
            names = sorted(name[:-3] for name in files if name.endswith(".in"))
            self.assertEqual(
                sorted(files), [name + end for name in names for end in (".in", ".out")]
            )
            for name in names[::20] + names[-1:]:
                self.assertRegex(name, r"^\d{3}-[a-z-]+$")
                solved = self.run_command(
                    "solve", problem, "--judge-limits", stdin=files[name + ".in"]
                )
                self.assertEqual(solved.stdout, files[name + ".out"])

    def test_domjudge_gets_the_same_cases(self):
        (self.folder / "empty").mkdir()
        files = self.export("gears", "empty", "--format", "domjudge")
        self.assertEqual(files.pop("domjudge-problem.ini"), "timelimit='2'\n")
        self.assertEqual(
            files.pop("problem.yaml"), 'name: "four magnetic gears"\nlimits:\n  memory: 512\n'
        )
        self.assertEqual(files["data/sample/001-example.ans"], "7\n")
        self.assertEqual({name.rsplit("/", 1)[0] for name in files}, {"data/sample", "data/secret"})
        flat = {name.split("/")[-1].replace(".ans", ".out"): text for name, text in files.items()}
        self.assertEqual(flat, self.export("gears", "oj"))

    def test_disputed_cases_are_left_out(self):
        self.assertFalse([name for name in self.export("rooms", "rooms") if "hash" in name])
        for name, text in self.export("lock", "lock").items():
            if name.endswith(".in"):
                (m, _), *rows = [list(map(int, line.split())) for line in text.splitlines()]
                corners = [rows[r][c] for r in (0, m - 1) for c in (0, -1)]
                self.assertFalse(all(corners) and all(map(all, rows[m:])), name)

    def test_a_folder_in_use_is_refused(self):
        self.write("used/.mine", "keep")
        for target in ("used", "used/.mine"):
            self.assertIn("not an empty folder", self.refusal("export", "gears", target))
        self.assertEqual([path.name for path in self.folder.rglob("*")], ["used", ".mine"])
