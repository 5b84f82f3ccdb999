#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p72411 {

Facts facts() {
    return {
        .title = "the dishes most often ordered together",
        .korean_title = "메뉴 리뉴얼",
        .level = 2,
        .idea = say(
            "Count every subset of every sorted order. For each size, keep the commonest, if two or more ordered them.",
            "주문마다 정렬한 뒤 모든 부분집합을 셉니다. 크기별로, 두 명 이상이 주문한 것 중 가장 많은 것을 모읍니다."),
        .cost = "O(orders × 2^length)",
        .trap =
            say("The letters of an order are not sorted. Subsets of all 26 dishes are too many.",
                "주문 안의 글자는 정렬되어 있지 않습니다. 메뉴 26개 전체의 조합은 너무 많습니다."),
        .parameters = {"orders", "course"},
        .examples =
            {R"(["ABCFG","AC","CDE","ACDE","BCFG","ACDEH"] [2,3,4] -> ["AC","ACDE","BCFG","CDE"])",
             R"(["ABCDE","AB","CD","ADE","XYZ","XYZ","ACD"] [2,3,5] -> ["ACD","AD","ADE","CD","XYZ"])",
             R"(["XYZ","XWY","WXA"] [2,3,4] -> ["WX","XY"])"},
        .small_size = 5};
}

Strings solution(const Strings& orders, const Ints& course);

void limits(Bounds& in, Strings& orders, Ints& course) {
    const int menu = in.plants(60) ? 10 : 26;  // So that orders overlap.
    in.list(orders, {2, 20}, [&](std::string& order) {
        in.text(order, {2, 10}, upper_letters);
        for (int i = 0; i < len(order); ++i) {
            if (in.is_drawing()) order[i] = upper_letters[(order[i] - 'A') % menu];
            while (in.is_drawing() && !are_distinct(order.substr(0, i + 1)))
                order[i] = upper_letters[(order[i] - 'A' + 1) % menu];
        }
        in.require(order, are_distinct(order), "its letters must differ",
                   "같은 글자가 중복되면 안 됩니다");
    });
    in.numbers(course, {1, 10}, {2, 10});
    in.distinct(course);
    if (in.is_drawing()) course = sorted(course);
    in.require(course, std::ranges::is_sorted(course), "it must be ascending",
               "오름차순이어야 합니다");
    in.require(course, !solution(orders, course).empty(), "some set menu must come of it",
               "코스 요리가 하나 이상 나와야 합니다");
}

Strings solution(const Strings& orders, const Ints& course) {
    std::map<std::string, int> counts;
    Ints most(11, 2);
    for (const std::string& order : orders) {
        Strings subsets{""};
        for (const char dish : sorted(order)) {
            for (int i = len(subsets) - 1; i >= 0; --i) subsets.push_back(subsets[i] + dish);
        }
        for (const std::string& subset : subsets)
            most[len(subset)] = std::max(most[len(subset)], ++counts[subset]);
    }
    Strings menus;
    for (const auto& [menu, count] : counts) {
        if (count == most[len(menu)] && std::ranges::count(course, len(menu)) > 0)
            menus.push_back(menu);
    }
    return menus;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p72411
