#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42862 {

Facts facts() {
    return {
        .title = "lend the spare gym clothes",
        .korean_title = "체육복",
        .level = 1,
        .idea = say(
            "Count each pupil's sets. From the left, one with none borrows from the left if they can, or else from the right.",
            "학생마다 체육복 수를 셉니다. 앞에서부터, 없는 학생은 앞 학생에게 먼저 빌리고 안 되면 뒤 학생에게 빌립니다."),
        .cost = "O(n)",
        .trap = say(
            "The lists are not sorted. A pupil who had a spare and was robbed has none to lend.",
            "배열은 정렬되어 있지 않습니다. 여벌이 있는데 도난당한 학생은 빌려줄 수 없습니다."),
        .parameters = {"n", "lost", "reserve"},
        .examples = {"5 [2,4] [1,3,5] -> 5", "5 [2,4] [3] -> 4", "3 [3] [1] -> 2"}};
}

void limits(Bounds& in, int& n, Ints& lost, Ints& reserve) {
    in.size(n, {2, 30});
    in.numbers(lost, {1, n}, {1, n});
    in.distinct(lost);
    in.numbers(reserve, {1, n}, {1, n});
    in.distinct(reserve);
}

int solution(int n, const Ints& lost, const Ints& reserve) {
    Ints sets(n + 2, 1);
    for (const int pupil : lost) --sets[pupil];
    for (const int pupil : reserve) ++sets[pupil];
    for (int pupil = 1; pupil <= n; ++pupil) {
        for (const int lender : {pupil - 1, pupil + 1}) {
            if (sets[pupil] == 0 && sets[lender] == 2) sets[pupil] = sets[lender] = 1;
        }
    }
    return n - static_cast<int>(std::ranges::count(sets, 0));
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42862
