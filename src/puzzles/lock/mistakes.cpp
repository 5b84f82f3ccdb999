#include "puzzles/lock/grids.hpp"
#include "puzzles/lock/parts.hpp"

namespace puzzlelab::lock {
namespace {

/// The rules with a switch for each way to bend them.
struct Habits {
    unsigned skipped_turns = 0;  // A bit for each.
    bool mirrors = false;
    bool over_top_left = true;
    bool over_bottom_right = true;
    bool only_under_key = false;
    bool ignores_clashes = false;
    bool needs_a_hole = false;
};

bool opens_at(const Habits& habits, const Grid& key, const Grid& lock, int top, int left) {
    for (int row = 0; row < lock.side(); ++row) {
        for (int column = 0; column < lock.side(); ++column) {
            if (habits.only_under_key && !key.contains(row - top, column - left)) continue;
            const bool tooth = lock.has_tooth(row, column);
            if (tooth == key.has_tooth(row - top, column - left) &&
                !(tooth && habits.ignores_clashes)) {
                return false;
            }
        }
    }
    return true;
}

bool opens_somewhere(const Habits& habits, const Grid& key, const Grid& lock) {
    const int first = habits.over_top_left ? 1 - key.side() : 0;
    const int last = lock.side() - (habits.over_bottom_right ? 1 : key.side());
    for (int top = first; top <= last; ++top) {
        for (int left = first; left <= last; ++left) {
            if (opens_at(habits, key, lock, top, left)) return true;
        }
    }
    return false;
}

bool opens(const Habits& habits, const Input& input) {
    if (habits.needs_a_hole && !has_holes(input.lock)) return false;
    for (int turns = 0; turns < 4; ++turns) {
        if ((habits.skipped_turns >> turns & 1) != 0) continue;
        const Grid key = input.key.turned(turns);
        if (opens_somewhere(habits, key, input.lock)) return true;
        if (habits.mirrors && opens_somewhere(habits, mirrored(key), input.lock)) return true;
    }
    return false;
}

/// Right solutions differ in how they treat a lock without holes, so each flaw comes with each way.
std::vector<Mistake::Model> models(std::initializer_list<Habits> variants) {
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

}  // namespace

std::vector<Mistake> mistakes() {
    const Text try_all_turns =
        say("Try the key at 0, 90, 180 and 270 degrees, each turned from the one before.",
            "직전 결과를 다시 돌려 가며 0도, 90도, 180도, 270도를 모두 시도하세요.");
    return {
        {"three-turns",
         say("One of the key's four turns is never tried.",
             "열쇠의 네 방향 가운데 하나를 시도하지 않습니다."),
         try_all_turns,
         models({{.skipped_turns = 1},
                 {.skipped_turns = 2},
                 {.skipped_turns = 4},
                 {.skipped_turns = 8}})},
        {"one-turn",
         say("The key is only ever tried one way up.", "열쇠를 한 방향으로만 시도합니다."),
         try_all_turns,
         models({{.skipped_turns = 0b1110}, {.skipped_turns = 0b1101}, {.skipped_turns = 0b0111}})},
        {"no-overhang",
         say("The key never hangs over the top or left edge of the lock.",
             "열쇠가 자물쇠의 위쪽이나 왼쪽으로 삐져나오는 위치를 시도하지 않습니다."),
         say("Let both offsets run from -(M - 1) to N - 1.",
             "행과 열 모두 -(M - 1)부터 N - 1까지 이동시키세요."),
         models({{.over_top_left = false}, {.over_top_left = false, .over_bottom_right = false}})},
        {"mirrors-key",
         say("Mirror images of the key are tried too.", "열쇠를 뒤집은 모양까지 시도합니다."),
         say("Only turn it: turned[c][M - 1 - r] = key[r][c].",
             "회전만 하세요: turned[c][M - 1 - r] = key[r][c]."),
         models({{.mirrors = true}})},
        {"only-under-key",
         say("Holes that the key does not cover go unchecked.",
             "열쇠가 덮지 않은 곳의 홈을 확인하지 않습니다."),
         say("After placing the key, check every cell of the lock.",
             "열쇠를 놓은 뒤 자물쇠의 모든 칸을 확인하세요."),
         models({{.only_under_key = true}})},
        {"ignores-clashes",
         say("A tooth of the key may lie on a tooth of the lock.",
             "열쇠의 돌기와 자물쇠의 돌기가 만나는 것을 허용합니다."),
         say("On each cell of the lock, key + lock must be exactly 1.",
             "자물쇠의 모든 칸에서 열쇠와 자물쇠의 합이 정확히 1이어야 합니다."),
         models({{.ignores_clashes = true}})},
        {"no-holes-false",
         say("A lock without holes is said not to open.",
             "홈이 없는 자물쇠는 열 수 없다고 답합니다."),
         say("With no hole to fill, return true.", "채울 홈이 없으면 true를 반환하세요."),
         models({{.needs_a_hole = true}})}};
}

}  // namespace puzzlelab::lock
