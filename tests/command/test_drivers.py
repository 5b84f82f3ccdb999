"""With its driver below it, a solution() passes the exported cases."""

import shutil
import subprocess

from solutions import source
from support import CommandTest

WAYS = {
    "py": ("true", "python3 a.py"),
    "js": ("true", "node a.js"),
    "c": ("gcc -O2 a.c", "./a.out"),
    "cpp": ("g++ -O2 a.cpp", "./a.out"),
    "java": ("javac a.java", "java Main"),
    "kt": ("kotlinc a.kt -include-runtime -d a.jar", "java -jar a.jar"),
}


class Drivers(CommandTest):
    def try_all(self, problem, solutions):
        self.run_command("export", problem, "package", "--format", "domjudge")
        package = self.folder / "package"
        self.assertIn("first line", (package / "attachments/input-format.txt").read_text())
        cases = sorted(package.glob("data/*/*.in"), key=lambda path: path.name)
        for language, text in solutions.items():
            driver = (package / f"attachments/driver.{language}").read_text()
            self.write(f"a.{language}", text + driver)
            build, run = (command.split() for command in WAYS[language])
            subprocess.run(build, cwd=self.folder, check=True)
            for case in cases[::40] + cases[-1:]:
                out = subprocess.check_output(run, cwd=self.folder, input=case.read_bytes())
                self.assertEqual(out, case.with_suffix(".ans").read_bytes(), (language, case.name))

    def test_rooms(self):
        java = source("Rooms.java", ("public class Rooms", "class Solution"))
        self.try_all(
            "rooms",
            dict(
                py=source("rooms.py").split("example =")[0],
                js=source("rooms.js").split("console.log")[0],
                c=source("rooms.c"),
                cpp=source("rooms.cpp").split("int main")[0],
                java=java,
            ),
        )

    def test_lock(self):
        java = source(
            "Lock.java",
            ("class Lock {\n    class Solution {", "class Solution {"),
            ("        }\n    }\n\n    static int", "}\nstatic int"),
        )
        solutions = {each: source(f"lock.{each}") for each in ("py", "js", "cpp", "kt")}
        if not shutil.which("kotlinc"):
            del solutions["kt"]
        self.try_all("lock", {**solutions, "java": java})
