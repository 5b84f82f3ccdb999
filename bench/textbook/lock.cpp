// The usual solution: stamp the key on a padded board at every offset, look, and lift it again.
#include <iostream>
#include <vector>

namespace {

using Grid = std::vector<std::vector<int>>;

void stamp(Grid& board, const Grid& key, std::size_t top, std::size_t left, int sign) {
    for (std::size_t row = 0; row < key.size(); ++row) {
        for (std::size_t column = 0; column < key.size(); ++column) {
            board[top + row][left + column] += sign * key[row][column];
        }
    }
}

bool is_open(const Grid& board, std::size_t m, std::size_t n) {
    for (std::size_t row = m; row < m + n; ++row) {
        for (std::size_t column = m; column < m + n; ++column) {
            if (board[row][column] != 1) return false;
        }
    }
    return true;
}

bool opens(Grid& board, Grid key, std::size_t m, std::size_t n) {
    for (int turn = 0; turn < 4; ++turn) {
        for (std::size_t top = 0; top < m + n; ++top) {
            for (std::size_t left = 0; left < m + n; ++left) {
                stamp(board, key, top, left, 1);
                if (is_open(board, m, n)) return true;
                stamp(board, key, top, left, -1);
            }
        }
        const Grid old = key;
        for (std::size_t i = 0; i < m * m; ++i) key[i % m][m - 1 - i / m] = old[i / m][i % m];
    }
    return false;
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t m = 0;
    std::size_t n = 0;
    std::cin >> m >> n;
    Grid key(m, std::vector<int>(m));
    Grid board(n + 2 * m, std::vector<int>(n + 2 * m));
    for (std::size_t i = 0; i < m * m; ++i) std::cin >> key[i / m][i % m];
    for (std::size_t i = 0; i < n * n; ++i) std::cin >> board[m + i / n][m + i % n];
    std::cout << (opens(board, key, m, n) ? "true" : "false") << '\n';
}
