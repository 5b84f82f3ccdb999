"""The manual's transcripts and pictures are what the program gives. UPDATE_DOCS=1 rewrites them."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from support import EXAMPLES, PROGRAM, ROOT, CommandTest

UPDATING = "UPDATE_DOCS" in os.environ
TRANSCRIPT = re.compile(r"^(```console\n\$ )(.*)\n((?:.*\n)*?)(?=```$)", re.M)


class Docs(CommandTest):
    def expect(self, path, text):
        if UPDATING:
            path.write_text(text)
        self.assertEqual(path.read_text(), text, path)

    def rerun(self, match):
        path = f"{Path(PROGRAM).parent}:{os.environ['PATH']}"
        done = subprocess.run(
            match[2],
            shell=True,
            cwd=self.folder,
            env={**self.environment, "PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        return f"{match[1]}{match[2]}\n{done.stdout}"

    def pages(self):
        return [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]

    def test_transcripts(self):
        shutil.copytree(EXAMPLES, self.folder / "examples")
        for page in self.pages():
            self.expect(page, TRANSCRIPT.sub(self.rerun, page.read_text()))

    def test_pictures(self):
        for puzzle in ("gears", "rooms", "lock"):
            self.run_command("explain", puzzle, EXAMPLES / f"{puzzle}.txt", "-o", "a.svg")
            self.expect(ROOT / f"docs/pictures/{puzzle}.svg", (self.folder / "a.svg").read_text())

    def test_links(self):
        for page in self.pages():
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page}: {target}")

    def test_the_man_page_and_completion_know_every_option(self):
        manual = (ROOT / "packaging/puzzlelab.1").read_text().replace("\\-", "-")
        for verb in ("list", "solve", "explain", "check", "export"):
            options = set(re.findall(r"--[a-z-]+", self.run_command(verb, "--help").stdout))
            self.assertEqual({option for option in options if option not in manual}, set())
            self.assertEqual(set(self.complete(verb, "--")), options)
        self.assertEqual(self.complete("solve", "gears-"), ["gears-long", "gears-batch"])

    def complete(self, *words):
        script = (
            'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
            '_puzzlelab; echo "${COMPREPLY[@]}"'
        )
        call = ["bash", "-c", script, ROOT / "packaging/puzzlelab.bash", PROGRAM, *words]
        return subprocess.check_output(call, text=True).split()
