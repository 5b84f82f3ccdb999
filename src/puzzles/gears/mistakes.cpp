#include <bit>

#include "puzzles/gears/parts.hpp"

namespace puzzlelab::gears {
namespace {

enum Sides { left = 1, right = 2 };

/// The rules with a switch for each way to bend them.
struct Habits {
    bool chosen_turns_early = false;
    bool neighbours_turn_early = false;
    int only_side = 0;  // -1 or 1: when the move spreads to this side, it skips the other.
    bool one_step = false;
    bool jumps = false;
    bool still_gear_flips = true;  // Whether a jumped gear counts when directions alternate.
    int same_way_to = 0;           // Sides, on which the direction is not reversed.
    int swapped_teeth = 0;         // Sides.
    bool keeps_turns = false;      // A gear that a move does not reach turns as it last did.
    bool reversed = false;
    bool counts_poles = false;
};

/// Spreads a move to one side, from `before` into `after`. Returns whether a gear turned.
bool spread(const Habits& habits, Move move, int side, const std::vector<Gear>& before,
            std::vector<Gear>& after, std::vector<int>& turns) {
    const int chosen = move.gear - 1;
    const int here = side > 0 ? right : left;
    const int facing =
        (side > 0) == ((habits.swapped_teeth & here) == 0) ? right_tooth : left_tooth;
    const int flip = (habits.same_way_to & here) != 0 ? 1 : -1;
    int direction = move.direction;
    bool spreads = false;
    for (int from = chosen; from + side >= 0 && from + side < std::ssize(before); from += side) {
        const bool early =
            from == chosen ? habits.chosen_turns_early : habits.neighbours_turn_early;
        const int next = from + side;
        if (is_south((early ? after : before)[from], facing) != is_south(before[next], -facing)) {
            direction *= flip;
            after[next] = std::rotr(before[next], direction);
            turns[next] = direction;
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
    std::vector<int> turns(gears.size());
    for (Move move : each.moves) {
        if (habits.reversed) move.direction = -move.direction;
        const std::vector<Gear> before = gears;
        for (std::size_t i = 0; habits.keeps_turns && i < gears.size(); ++i)
            gears[i] = std::rotr(before[i], turns[i]);
        turns[move.gear - 1] = move.direction;
        gears[move.gear - 1] = std::rotr(before[move.gear - 1], move.direction);
        const int side = habits.only_side == 0 ? 1 : habits.only_side;
        if (!spread(habits, move, side, before, gears, turns) || habits.only_side == 0) {
            spread(habits, move, -side, before, gears, turns);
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
         {model({.same_way_to = left | right})}},
        {"one-side-same-way",
         say("On one side of the chosen gear, the direction is not reversed.",
             "선택한 톱니바퀴의 한쪽에서만 회전 방향을 뒤집지 않습니다."),
         say("Reverse it at every contact, both to the left and to the right.",
             "왼쪽으로 갈 때도 오른쪽으로 갈 때도 한 칸마다 방향을 뒤집으세요."),
         {model({.same_way_to = left}), model({.same_way_to = right})}},
        {"teeth-swapped",
         say("Teeth 2 and 6 are swapped, on one side or on both.",
             "한쪽 또는 양쪽에서 2번 톱니와 6번 톱니를 바꿔서 비교합니다."),
         say("Compare tooth 2 of the left gear with tooth 6 of the right one.",
             "왼쪽 톱니바퀴의 2번 톱니를 오른쪽 톱니바퀴의 6번 톱니와 비교하세요."),
         {model({.swapped_teeth = left}), model({.swapped_teeth = right}),
          model({.swapped_teeth = left | right})}},
        {"stale-turns",
         say("Which gears turn is kept from the move before.",
             "어느 톱니바퀴가 도는지를 이전 회전의 값 그대로 씁니다."),
         say("Reset every gear's direction to 0 before each move.",
             "회전할 때마다 모든 톱니바퀴의 방향을 0으로 초기화하세요."),
         {model({.keeps_turns = true})}},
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
