"""Problems of the user's own, made from the bakery example."""

import shutil

from solutions import CheckTest
from support import EXAMPLES

BAKERY = EXAMPLES / "bakery"
RIGHT = (BAKERY / "correct.py").read_text()
WRONG = (EXAMPLES / "wrong_bakery.py").read_text()
SMALLEST = "2\nbake 1\nsell 1\n"


class OwnTest(CheckTest):
    def bakery(self, name="bakery", **changes):
        """A copy, in which `correct_py="..."` replaces correct.py and None removes it."""
        shutil.rmtree(self.folder / name, ignore_errors=True)
        shutil.copytree(BAKERY, self.folder / name)
        for file, text in changes.items():
            path = f"{name}/{'.'.join(file.rsplit('_', 1))}"
            (self.folder / path).unlink() if text is None else self.write(path, text)
        return name

    def flags(self, **programs):
        """`against="..."` gives --against against.py."""
        return [
            word
            for flag, text in programs.items()
            for word in (f"--{flag}", self.write(f"{flag}.py", text))
        ]
