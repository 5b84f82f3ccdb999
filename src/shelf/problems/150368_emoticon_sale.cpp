#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p150368 {

Facts facts() {
    return {
        .title = "the best discounts",
        .korean_title = "이모티콘 할인행사",
        .level = 2,
        .idea = say("There are at most 4⁷ ways to set the discounts, so try them all.",
                    "할인율을 정하는 방법은 4⁷가지 이하이므로 모두 시도합니다."),
        .cost = "O(4^m × nm)",
        .trap = say(
            "Work in integers: price × 0.7 may fall just short. Spending exactly one's limit means joining.",
            "정수로 계산하세요. 가격 × 0.7은 조금 모자란 값이 될 수 있습니다. 구매액이 기준과 같아도 가입합니다."),
        .parameters = {"users", "emoticons"},
        .examples = {"[[40,10000],[25,10000]] [7000,9000] -> [1,5400]",
                     "[[40,2900],[23,10000],[11,5200],[5,5900],[40,3100],[27,9200],[32,6900]] "
                     "[1300,1500,1600,4900] -> [4,13860]"},
        .small_size = 3};
}

void limits(Bounds& in, Grid& users, Ints& emoticons) {
    in.rows(users, {1, 100}, {{1, 40}, {100, 1'000'000}});
    in.numbers(emoticons, {1, 7}, {100, 1'000'000});
    const int scale = in.plants(50) ? 100 : 1;  // Small prices all round to the same hundred.
    const auto in_hundreds = [&](const auto& list, int& price) {
        if (in.is_drawing()) price = scale == 1 ? price / 100 * 100 : (price % 100 + 1) * 100;
        in.require(list, price % 100 == 0, "prices must be multiples of 100",
                   "가격은 100의 배수여야 합니다");
    };
    for (Ints& user : users) in_hundreds(users, user[1]);
    for (int& price : emoticons) in_hundreds(emoticons, price);
}

Ints solution(const Grid& users, const Ints& emoticons) {
    Ints best{0, 0};
    for (int plan = 0; plan < 1 << 2 * len(emoticons); ++plan) {
        Ints result{0, 0};
        for (const Ints& user : users) {
            int spent = 0;
            for (int i = 0; i < len(emoticons); ++i) {
                const int discount = 10 + 10 * (plan >> 2 * i & 3);
                if (discount >= user[0]) spent += emoticons[i] / 100 * (100 - discount);
            }
            if (spent >= user[1]) {
                ++result[0];
            } else {
                result[1] += spent;
            }
        }
        best = std::max(best, result);
    }
    return best;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p150368
