#include <bit>

#include "puzzles/gears/parts.hpp"

namespace puzzlelab::gears {
namespace {

/// The rules with a switch for each way to bend them.
struct Habits {
    bool chosen_turns_early = false;
    bool neighbours_turn_early = false;
    int only_side = 0;  // -1 or 1: when the move spreads to this side, it skips the other.
    bool one_step = false;
    bool jumps = false;
    bool still_gear_flips = true;  // Whether a jumped gear counts when directions alternate.
    bool same_way = false;
    bool reversed = false;
    bool counts_poles = false;
};

/// Spreads a move to one side, from `before` into `after`. Returns whether a gear turned.
bool spread(const Habits& habits, Move move, int side, const std::vector<Gear>& before,
            std::vector<Gear>& after) {
    const int chosen = move.gear - 1;
    const int facing = side > 0 ? right_tooth : left_tooth;
    const int flip = habits.same_way ? 1 : -1;
    int direction = move.direction;
    bool spreads = false;
    for (int from = chosen; from + side >= 0 && from + side < std::ssize(before); from += side) {
        const bool early =
            from == chosen ? habits.chosen_turns_early : habits.neighbours_turn_early;
        const int next = from + side;
        if (is_south((early ? after : before)[from], facing) != is_south(before[next], -facing)) {
            direction *= flip;
            after[next] = std::rotr(before[next], direction);
            spreads = true;
        } else if (!habits.jumps) {
            break;
        } else if (habits.still_gear_flips) {
            direction *= flip;
        }
        if (habits.one_step) break;
    }
    return spreads;
}

std::vector<Gear> final_gears(const Habits& habits, const Case& each) {
    std::vector<Gear> gears = each.gears;
    for (Move move : each.moves) {
        if (habits.reversed) move.direction = -move.direction;
        const std::vector<Gear> before = gears;
        gears[move.gear - 1] = std::rotr(before[move.gear - 1], move.direction);
        const int side = habits.only_side == 0 ? 1 : habits.only_side;
        if (!spread(habits, move, side, before, gears) || habits.only_side == 0) {
            spread(habits, move, -side, before, gears);
        }
    }
    return gears;
}

}  // namespace

std::vector<Mistake> mistakes(Form form) {
    const auto model = [form](Habits habits) -> Mistake::Model {
        return [=](const std::string& input) {
            std::vector<int> answers;
            for (const Case& each : read(form, input)) {
                const std::vector<Gear> gears = final_gears(habits, each);
                answers.push_back(habits.counts_poles ? count_south(gears)
                                                      : answer_of(form, gears));
            }
            return write_answers(form, answers);
        };
    };
    const Text decide_first =
        say("First decide for every gear whether and how it turns; only then turn them.",
            "모든 톱니바퀴의 회전 여부와 방향을 먼저 정한 다음 한꺼번에 돌리세요.");
    return {
        {"compares-after-turning",
         say("The chosen gear is turned before its teeth are compared.",
             "선택한 톱니바퀴를 먼저 돌린 뒤에 맞닿은 극을 비교합니다."),
         decide_first,
         {model({.chosen_turns_early = true}),
          model({.chosen_turns_early = true, .neighbours_turn_early = true})}},
        {"neighbour-turned-early",
         say("A neighbour is turned before it is compared with the next gear.",
             "옆 톱니바퀴를 그다음 톱니바퀴와 비교하기 전에 돌립니다."),
         decide_first,
         {model({.neighbours_turn_early = true})}},
        {"one-side-only",
         say("When a move spreads to one side, the other side is skipped.",
             "회전이 한쪽으로 전달되면 반대쪽은 확인하지 않습니다."),
         say("Follow the left and the right in two separate loops, with no 'else' between them.",
             "왼쪽과 오른쪽을 else로 묶지 말고 각각 따로 확인하세요."),
         {model({.only_side = -1}), model({.only_side = 1})}},
        {"no-chain",
         say("Only the direct neighbours of the chosen gear turn.",
             "선택한 톱니바퀴의 바로 옆까지만 돌아갑니다."),
         say("Let each gear that turns pass the move on, until two equal poles meet.",
             "같은 극이 맞닿은 곳이 나올 때까지 회전을 계속 전달하세요."),
         {model({.one_step = true})}},
        {"jumps-still-gear",
         say("The chain goes on past a gear that stayed still.",
             "돌지 않은 톱니바퀴 너머로도 회전이 전달됩니다."),
         say("Leave the loop at the first contact with equal poles.",
             "같은 극이 맞닿은 곳을 만나면 바로 반복을 멈추세요."),
         {model({.jumps = true}), model({.jumps = true, .still_gear_flips = false})}},
        {"neighbours-same-way",
         say("Neighbours turn the same way as the gear that drives them.",
             "옆 톱니바퀴가 같은 방향으로 돌아갑니다."),
         say("Reverse the direction at every contact.", "한 칸 건너갈 때마다 방향을 뒤집으세요."),
         {model({.same_way = true})}},
        {"directions-swapped",
         say("Clockwise and anticlockwise are swapped.",
             "시계 방향과 반시계 방향이 뒤바뀌었습니다."),
         say("For direction 1, move the last tooth to the front.",
             "방향이 1이면 마지막 톱니를 맨 앞으로 옮기세요."),
         {model({.reversed = true})}},
        {"counts-poles",
         say("The S poles on top are counted, but the score is asked for.",
             "점수 대신 12시 방향이 S극인 톱니바퀴의 개수를 셉니다."),
         say("Add 1, 2, 4 and 8 for gears 1 to 4.",
             "1번부터 4번 톱니바퀴까지 각각 1, 2, 4, 8점을 더하세요."),
         {model({.counts_poles = true})}}};
}

}  // namespace puzzlelab::gears
