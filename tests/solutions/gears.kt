var score = 0

fun main() {
    val gears = MutableList(4) { readln() }
    repeat(readln().toInt()) {
        val (number, direction) = readln().split(" ").map { it.toInt() }
        val meshed = gears.zipWithNext { left, right -> left[2] != right[6] }
        for (i in gears.indices) {
            if (false in meshed.subList(minOf(i, number - 1), maxOf(i, number - 1))) continue
            val cut = if (((i + number) % 2 == 1) == (direction == 1)) 7 else 1
            gears[i] = gears[i].drop(cut) + gears[i].take(cut)
        }
    }
    for (i in gears.indices) score += (gears[i][0] - '0') shl i
    println(score)
}
