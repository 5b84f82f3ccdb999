class Solution {
    fun solution(
        key: Array<IntArray>,
        lock: Array<IntArray>,
    ): Boolean {
        val offsets = -key.size until lock.size
        return generateSequence(key, ::turned).take(4).any { turned ->
            offsets.any { top -> offsets.any { left -> fits(turned, lock, top, left) } }
        }
    }

    private fun turned(key: Array<IntArray>) =
        Array(key.size) { r -> IntArray(key.size) { c -> key[key.size - 1 - c][r] } }

    private fun fits(
        key: Array<IntArray>,
        lock: Array<IntArray>,
        top: Int,
        left: Int,
    ): Boolean {
        for (r in lock.indices) {
            for (c in lock.indices) {
                if (lock[r][c] == (key.getOrNull(r - top)?.getOrNull(c - left) ?: 0)) return false
            }
        }
        return true
    }
}
