#include "puzzles/lock/board.hpp"
#include "puzzles/lock/grids.hpp"
#include "puzzles/lock/parts.hpp"

namespace puzzlelab::lock {
namespace {

constexpr int max_drawn_side = 40;

Text turn_name(int turns) {
    return turns == 0 ? say("not turned", "그대로") : say("turned {}°", "{}도 회전", 90 * turns);
}

/// "A and B", leaving out one that is empty.
Text both(const Text& one, const Text& other) {
    if (one.empty() || other.empty()) return one + other;
    return one + Text{" and ", ", "} + other;
}

Text describe_offset(Placement at) {
    const auto shift = [](int by, const Text& back, const Text& forth) {
        return by == 0 ? Text{} : say("{} {}", "{1} {0}칸", std::abs(by), by < 0 ? back : forth);
    };
    if (at.row == 0 && at.column == 0) return say("corner on corner", "왼쪽 위 모서리끼리 맞춤");
    return both(shift(at.row, say("up", "위로"), say("down", "아래로")),
                shift(at.column, say("left", "왼쪽으로"), say("right", "오른쪽으로")));
}

void show_overlays(Picture& picture, Step step, std::span<const Overlay> overlays) {
    picture.begin(std::move(step));
    Board board(picture, overlays.front().key.side() + overlays.front().lock.side());
    for (const Overlay& overlay : overlays) board.add_overlay(overlay, turn_name(overlay.at.turns));
    board.add_legend();
}

void show_miss(Picture& picture, const Overlay& miss) {
    const int open = miss.count(Overlay::open_hole);
    const int clashes = miss.count(Overlay::clash);
    const Text faults =
        both(open == 0 ? Text{}
                       : say("leaves {} open", "채우지 못한 홈 {1}개", counted(open, "hole"), open),
             clashes == 0 ? Text{}
                          : say("has {} of clashing teeth", "서로 부딪치는 돌기 {1}개",
                                counted(clashes, "pair"), clashes));
    const Text caption = say("Key {}: no fit. The nearest miss ({}) {}.",
                             "{}: 맞지 않습니다. 가장 가까운 위치({})에서도 {}가 있습니다.",
                             turn_name(miss.at.turns), describe_offset(miss.at), faults);
    show_overlays(picture, {caption}, {&miss, 1});
}

void show_pieces(Picture& picture, const Input& input) {
    const auto& [key, lock] = input;
    picture.begin(
        {say("The key's teeth must fill every hole of the lock, and meet none of its teeth.",
             "열쇠의 돌기로 자물쇠의 홈을 모두 채우되, 돌기끼리 만나면 안 됩니다."),
         true});
    Board pair(picture, lock.side());
    pair.add_key(key, say("key", "열쇠"));
    pair.add_lock(lock, say("lock", "자물쇠"));

    picture.begin(
        {say("The key has four clockwise turns, and each may slide anywhere, even over the edge.",
             "열쇠는 시계 방향으로 돌린 네 모양 모두, 자물쇠 밖으로 삐져나오게도 놓을 수 있습니다."),
         true});
    Board turned(picture, key.side());
    for (int turns = 0; turns < 4; ++turns) turned.add_key(key.turned(turns), turn_name(turns));
}

}  // namespace

Picture explain(std::string_view text) {
    const Input input = read(text);
    const auto& [key, lock] = input;
    if (std::max(key.side(), lock.side()) > max_drawn_side) {
        too_large_to_draw(say("a side of {}", "한 변 {}칸", max_drawn_side));
    }

    Picture picture(say("Lock and key", "자물쇠와 열쇠"));
    show_pieces(picture, input);
    const std::optional<Placement> fit = solve(key, lock);
    std::vector<Overlay> misses;
    for (int turns = 0; turns < (fit ? fit->turns : 4); ++turns) {
        misses.push_back(nearest_miss(key, lock, turns));
        show_miss(picture, misses.back());
    }
    if (!fit) {
        show_overlays(picture,
                      {say("Even the nearest miss of each turn fails, so the answer is false.",
                           "어느 방향으로 돌려도 맞는 위치가 없으므로 답은 false입니다."),
                       true},
                      misses);
        return picture;
    }

    const Overlay overlay{key.turned(fit->turns), lock, *fit};
    const Text caption =
        has_holes(lock)
            ? say("Key {} ({}): every hole is filled and no teeth meet, so the answer is true.",
                  "{} ({}): 모든 홈이 채워지고 돌기끼리 만나지 않으므로 답은 true입니다.",
                  turn_name(fit->turns), describe_offset(*fit))
            : say("There is no hole to fill. Held clear of the lock, the key meets no tooth, so the answer is true.",
                  "채울 홈이 없습니다. 열쇠를 자물쇠 바깥에 두면 돌기끼리 만나지 않으므로 답은 true입니다.");
    show_overlays(picture, {caption, true}, {&overlay, 1});
    return picture;
}

}  // namespace puzzlelab::lock
