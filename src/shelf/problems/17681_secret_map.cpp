#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p17681 {

Facts facts() {
    return {
        .title = "lay two maps over each other",
        .korean_title = "비밀지도",
        .level = 1,
        .idea =
            say("Take the bitwise or of each pair of rows, and write its n bits from the highest.",
                "두 행을 비트 OR한 뒤 높은 자리부터 n개의 비트를 적습니다."),
        .cost = "O(n²)",
        .trap = say("Leading zeros are spaces too.", "앞자리의 0도 공백으로 채워야 합니다."),
        .parameters = {"n", "arr1", "arr2"},
        .examples = {
            R"(5 [9,20,28,18,11] [30,1,21,17,28] -> ["#####","# # #","### #","#  ##","#####"])",
            R"(6 [46,33,33,22,31,50] [27,56,19,14,14,10] -> ["######","###  #","##  ##"," #### ",)"
            R"(" #####","### # "])"}};
}

void limits(Bounds& in, int& n, Ints& arr1, Ints& arr2) {
    in.size(n, {1, 16});
    in.numbers(arr1, n, {0, (1 << n) - 1});
    in.numbers(arr2, n, {0, (1 << n) - 1});
}

Strings solution(int n, const Ints& arr1, const Ints& arr2) {
    Strings rows(n);
    for (int row = 0; row < n; ++row) {
        for (int bit = n - 1; bit >= 0; --bit)
            rows[row] += " #"[(arr1[row] | arr2[row]) >> bit & 1];
    }
    return rows;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p17681
