"""Kotlin, as programs and as Solution classes."""

from drivers import DriverTest
from solutions import CheckTest, source


class Kotlin(CheckTest, DriverTest):
    def test_its_driver(self):
        self.try_all("lock", dict(kt=source("lock.kt")))

    def test_its_driver_for_the_shelf(self):
        text = """class Solution {
    fun solution(clothes: Array<Array<String>>) =
        clothes.groupBy { it[1] }.values.fold(1) { outfits, kind -> outfits * (kind.size + 1) } - 1
}"""
        self.try_all("42578", dict(kt=text))

    def test_right_solutions(self):
        for problem, name in [("gears", "톱니 바퀴.kt"), ("lock", "a.kt")]:
            result = self.check(problem, name, source(f"{problem}.kt"), "--cases", 500)
            self.assertEqual((result["language"], result["notes"]), ("kotlin", ["small-only"]))

    def test_a_mistake_is_named(self):
        text = source("lock.kt", ("take(4)", "take(3)"))
        result = self.check("lock", "a.kt", text, "--fix", verdict="wrong-answer")
        self.assertEqual((result["mistakes"], result["fixes"]), (["three-turns"], []))

    def test_the_hot_line_of_an_inlined_loop(self):
        text = """fun main() {
    val items = MutableList(99999) { it }
    var sum = 0
    for (i in 0..999999999)
        sum += items.count { it < i }
    println(sum)
}"""
        result = self.check("gears", "a.kt", text, "--time-limit", 0.2, verdict="timeout")
        self.assertIn(result["cost"]["line"], (4, 5))

    def test_errors_give_their_line(self):
        text = source("gears.kt", ("right[6]", "right[8]"))
        self.assertIn("line 7: val meshed", self.report("gears", "a.kt", text))
        self.assertIn("a.kt:2", self.report("gears", "a.kt", "fun main() {\n    x\n}"))
