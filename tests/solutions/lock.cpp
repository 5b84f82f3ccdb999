#include <vector>

using namespace std;
using Grid = vector<vector<int>>;

bool fits(const Grid& key, const Grid& lock, int top, int left) {
    const int m = static_cast<int>(key.size());
    for (int r = 0; r < static_cast<int>(lock.size()); r++) {
        for (int c = 0; c < static_cast<int>(lock.size()); c++) {
            const bool under = r >= top && r < top + m && c >= left && c < left + m;
            if (lock[r][c] + (under ? key[r - top][c - left] : 0) != 1) return false;
        }
    }
    return true;
}

bool solution(Grid key, Grid& lock) {
    const int m = static_cast<int>(key.size());
    const int span = m + static_cast<int>(lock.size());
    for (int turn = 0; turn < 4; turn++) {
        const Grid old = key;
        for (int i = 0; i < m * m; i++) key[i % m][m - 1 - i / m] = old[i / m][i % m];
        for (int i = 0; i < span * span; i++) {
            if (fits(key, lock, i / span - m, i % span - m)) return true;
        }
    }
    return false;
}
