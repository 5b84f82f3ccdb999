#include <utility>

#include "puzzles/lock/grids.hpp"
#include "puzzles/lock/parts.hpp"

namespace puzzlelab::lock {
namespace {

/// The first and the last offset that are tried, from the sides of the key and the lock.
using Offsets = std::pair<int, int> (*)(int m, int n);

std::pair<int, int> all_offsets(int m, int n) {
    return {1 - m, n - 1};
}

/// What a placement has to do.
enum class Test {
    fit,
    under_key,
    in_box_of_holes,
    fill_holes,
    fill_a_hole,
    fill_a_hole_cleanly,
    count_from_last_clash,
    up_to_last_hole
};

/// The rules with a switch for each way to bend them. A key is mirrored in its main diagonal.
struct Habits {
    unsigned turns = 0b1111;           // A bit for each that is tried,
    unsigned mirrored_turns = 0b0000;  // and for each that is tried mirrored.
    Offsets rows = all_offsets;
    Offsets columns = rows;
    Test test = Test::fit;
    bool needs_a_hole = false;
};

bool is_in_box_of_holes(const Grid& lock, int row, int column) {
    unsigned sides = 0;
    for (int i = 0; i < lock.side() * lock.side(); ++i) {
        const int down = i / lock.side() - row;
        const int across = i % lock.side() - column;
        if (lock.cells()[i] == 0)
            sides |= (down <= 0 ? 1U : 0U) | (down >= 0 ? 2U : 0U) | (across <= 0 ? 4U : 0U) |
                     (across >= 0 ? 8U : 0U);
    }
    return sides == 0b1111;
}

bool opens_at(Test test, const Grid& key, const Grid& lock, int top, int left) {
    int filled = 0;
    int open = 0;
    bool clashes = false;
    const auto cells = lock.cells();
    const std::ptrdiff_t end = test == Test::up_to_last_hole
                                   ? cells.rend() - std::find(cells.rbegin(), cells.rend(), 0)
                                   : std::ssize(cells);
    for (int i = 0; i < end; ++i) {
        const int row = i / lock.side();
        const int column = i % lock.side();
        const bool tooth = key.has_tooth(row - top, column - left);
        if (!lock.has_tooth(row, column)) {
            filled += static_cast<int>(tooth);
            open += static_cast<int>(
                !tooth && (test != Test::under_key || key.contains(row - top, column - left)));
        } else if (tooth && test == Test::count_from_last_clash) {
            open += std::exchange(filled, 0);
        } else if (tooth && !clashes) {
            clashes = test != Test::in_box_of_holes || is_in_box_of_holes(lock, row, column);
        }
    }
    if (test == Test::fill_a_hole || test == Test::fill_a_hole_cleanly)
        return filled > 0 && (test == Test::fill_a_hole || !clashes);
    return open == 0 && (!clashes || test == Test::fill_holes);
}

bool opens_somewhere(const Habits& habits, const Grid& key, const Grid& lock) {
    const auto [first_top, last_top] = habits.rows(key.side(), lock.side());
    const auto [first_left, last_left] = habits.columns(key.side(), lock.side());
    for (int top = first_top; top <= last_top; ++top) {
        for (int left = first_left; left <= last_left; ++left) {
            if (opens_at(habits.test, key, lock, top, left)) return true;
        }
    }
    return false;
}

bool opens(const Habits& habits, const Input& input) {
    if (habits.needs_a_hole && !has_holes(input.lock)) return false;
    for (int turns = 0; turns < 4; ++turns) {
        const Grid key = input.key.turned(turns);
        if ((habits.turns >> turns & 1) != 0 && opens_somewhere(habits, key, input.lock))
            return true;
        if ((habits.mirrored_turns >> turns & 1) != 0 &&
            opens_somewhere(habits, mirrored(key), input.lock))
            return true;
    }
    return false;
}

/// Right solutions differ in how they treat a lock without holes, so each flaw comes with each way.
std::vector<Mistake::Model> models(const std::vector<Habits>& variants) {
    std::vector<Mistake::Model> all;
    for (const Habits habits : variants) {
        for (const bool answers_early : {false, true}) {
            all.emplace_back([=](const std::string& text) {
                const Input input = read(text);
                const bool early = answers_early && !habits.needs_a_hole && !has_holes(input.lock);
                return write_answer(early || opens(habits, input));
            });
        }
    }
    return all;
}

/// Every placement adds to the one board. `order` chooses the loops: where the turns go, whether
/// the first is by 0 or 90 degrees, and whether the first offset is off the lock.
bool opens_dirty(const Input& input, int order) {
    const int n = input.lock.side();
    const int first = (order & 1) - input.key.side();
    const int span = n - first + 1 - (order & 1);
    std::vector<int> board(input.lock.cells().begin(), input.lock.cells().end());
    for (int step = 0; step < 4 * span * span; ++step) {
        const int place = (order & 2) != 0 ? step / 4 : step % (span * span);
        const Grid key =
            input.key.turned(((order & 2) != 0 ? step % 4 : step / (span * span)) + order / 4);
        for (int i = 0; i < n * n; ++i)
            board[i] += static_cast<int>(
                key.has_tooth(i / n - first - place / span, i % n - first - place % span));
        if (std::ranges::count(board, 1) == n * n) return true;
        if (std::ranges::max(board) > 1) break;
    }
    return false;
}

std::vector<Mistake::Model> on_a_dirty_board() {
    std::vector<Mistake::Model> all(8);
    for (int order = 0; order < 8; ++order)
        all[order] = [order](const std::string& text) {
            return write_answer(opens_dirty(read(text), order));
        };
    return all;
}

/// For both axes, or for just one.
std::vector<Mistake::Model> with_offsets(std::initializer_list<Offsets> ranges) {
    std::vector<Habits> variants;
    for (const Offsets offsets : ranges) {
        variants.insert(
            variants.end(),
            {{.rows = offsets}, {.rows = offsets, .columns = all_offsets}, {.columns = offsets}});
    }
    return models(variants);
}

}  // namespace

std::vector<Mistake> mistakes() {
    const Text try_all_turns =
        say("Try the key at 0, 90, 180 and 270 degrees, each turned from the one before.",
            "직전 결과를 다시 돌려 가며 0도, 90도, 180도, 270도를 모두 시도하세요.");
    const Text try_all_offsets = say("Let both offsets run from -(M - 1) to N - 1.",
                                     "행과 열 모두 -(M - 1)부터 N - 1까지 이동시키세요.");
    const Text only_turn = say("Only turn it: turned[c][M - 1 - r] = key[r][c].",
                               "회전만 하세요: turned[c][M - 1 - r] = key[r][c].");
    const Text check_every_cell =
        say("On each cell of the lock, key + lock must be exactly 1.",
            "자물쇠의 모든 칸에서 열쇠와 자물쇠의 합이 정확히 1이어야 합니다.");
    return {
        {"three-turns",
         say("One of the key's four turns is never tried.",
             "열쇠의 네 방향 가운데 하나를 시도하지 않습니다."),
         try_all_turns,
         models({{.turns = 0b1110}, {.turns = 0b1101}, {.turns = 0b1011}, {.turns = 0b0111}})},
        {"one-turn",
         say("The key is only ever tried one way up.", "열쇠를 한 방향으로만 시도합니다."),
         try_all_turns, models({{.turns = 0b0001}, {.turns = 0b0010}, {.turns = 0b1000}})},
        {"no-overhang",
         say("The key never hangs over the top or left edge of the lock.",
             "열쇠가 자물쇠의 위쪽이나 왼쪽으로 삐져나오는 위치를 시도하지 않습니다."),
         try_all_offsets,
         with_offsets({[](int, int n) { return std::pair(0, n - 1); },
                       [](int m, int n) { return std::pair(0, n - m); }})},
        {"edge-offset-skipped",
         say("The key is never tried with just one row or column on the lock, at some edge. A range is one short, or the lock lies one cell off in the padded board.",
             "열쇠의 한 줄만 자물쇠 가장자리에 걸치는 위치를 빠뜨립니다. 범위가 하나 모자라거나, 넓힌 판에 자물쇠를 한 칸 어긋나게 놓았습니다."),
         try_all_offsets,
         with_offsets({[](int m, int n) { return std::pair(2 - m, n - 1); },
                       [](int m, int n) { return std::pair(1 - m, n - 2); },
                       [](int m, int n) { return std::pair(2 - m, n - 2); }})},
        {"m-for-n",
         say("The key's size stands in for the lock's, so a small key never reaches the far side.",
             "자물쇠의 크기 N 대신 열쇠의 크기 M을 써서, 작은 열쇠가 자물쇠의 끝까지 가지 못합니다."),
         try_all_offsets,
         with_offsets({[](int m, int) { return std::pair(1 - m, m - 1); },
                       [](int m, int) { return std::pair(1 - m, m); }})},
        {"no-far-overhang",
         say("The key never hangs over the bottom or right edge of the lock.",
             "열쇠가 자물쇠의 아래쪽이나 오른쪽으로 삐져나오는 위치를 시도하지 않습니다."),
         try_all_offsets, with_offsets({[](int m, int n) { return std::pair(1 - m, n - m); }})},
        {"mirrors-for-turns",
         say("What should turn the key mirrors it, as a transpose does.",
             "열쇠를 돌려야 하는데 전치(transpose)처럼 뒤집고 있습니다."),
         only_turn,
         models({{0b0001, 0b0001}, {0b0001, 0b0010}, {0b0001, 0b0100}, {0b0001, 0b1000}})},
        {"box-of-holes-only",
         say("Clashes count only within the box around the holes.",
             "홈을 둘러싼 직사각형 안에서만 돌기가 부딪치는지 확인합니다."),
         check_every_cell, models({{.test = Test::in_box_of_holes}})},
        {"any-hole-filled",
         say("One filled hole is taken for a fit.", "홈을 하나만 채워도 열린다고 답합니다."),
         check_every_cell,
         models({{.test = Test::fill_a_hole}, {.test = Test::fill_a_hole_cleanly}})},
        {"clash-forgotten",
         say("A clash resets the count of filled holes, and is then forgotten.",
             "돌기가 부딪치면 채운 홈의 수만 0으로 돌리고, 부딪친 사실은 잊어버립니다."),
         say("Give a placement up at its first clash.",
             "한 번이라도 부딪치면 그 위치는 바로 포기하세요."),
         models({{.test = Test::count_from_last_clash}})},
        {"stops-at-last-hole",
         say("A fit is declared as soon as the last hole is filled, so later clashes go unseen.",
             "마지막 홈을 채우자마자 열린다고 답해서, 그 뒤의 칸에서 부딪치는 돌기를 놓칩니다."),
         check_every_cell, models({{.test = Test::up_to_last_hole}})},
        {"mirrors-key",
         say("Mirror images of the key are tried too.", "열쇠를 뒤집은 모양까지 시도합니다."),
         only_turn, models({{.mirrored_turns = 0b1111}})},
        {"only-under-key",
         say("Holes that the key does not cover go unchecked.",
             "열쇠가 덮지 않은 곳의 홈을 확인하지 않습니다."),
         say("After placing the key, check every cell of the lock.",
             "열쇠를 놓은 뒤 자물쇠의 모든 칸을 확인하세요."),
         models({{.test = Test::under_key}})},
        {"ignores-clashes",
         say("A tooth of the key may lie on a tooth of the lock.",
             "열쇠의 돌기와 자물쇠의 돌기가 만나는 것을 허용합니다."),
         check_every_cell, models({{.test = Test::fill_holes}})},
        {"board-not-restored",
         say("The key stays on the board after each try: it is not taken off, or the copy is shallow.",
             "시도할 때마다 열쇠가 판에 그대로 남습니다. 다시 빼지 않았거나 얕은 복사를 했습니다."),
         say("Subtract the key again, or copy every row of the board.",
             "열쇠를 다시 빼거나 판의 모든 행을 복사하세요."),
         on_a_dirty_board()},
        {"no-holes-false",
         say("A lock without holes is said not to open.",
             "홈이 없는 자물쇠는 열 수 없다고 답합니다."),
         say("With no hole to fill, return true.", "채울 홈이 없으면 true를 반환하세요."),
         models({{.needs_a_hole = true}})}};
}

}  // namespace puzzlelab::lock
