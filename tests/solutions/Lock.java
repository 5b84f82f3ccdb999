class Lock {
    class Solution {
        public boolean solution(int[][] key, int[][] lock) {
            int span = key.length + lock.length;
            for (int i = 0; i < 4 * span * span; i++) {
                if (fits(key, lock, i % 4, i / 4 / span - key.length, i / 4 % span - key.length)) {
                    return true;
                }
            }
            return false;
        }
    }

    static int tooth(int[][] key, int turns, int row, int column) {
        if (Math.min(row, column) < 0 || Math.max(row, column) >= key.length) {
            return 0;
        }
        return turns == 0 ? key[row][column] : tooth(key, turns - 1, key.length - 1 - column, row);
    }

    static boolean fits(int[][] key, int[][] lock, int turns, int top, int left) {
        int n = lock.length;
        for (int i = 0; i < n * n; i++) {
            if (lock[i / n][i % n] == tooth(key, turns, i / n - top, i % n - left)) {
                return false;
            }
        }
        return true;
    }
}
