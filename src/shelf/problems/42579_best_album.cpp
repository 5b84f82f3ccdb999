#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42579 {

Facts facts() {
    return {
        .title = "two songs of each genre",
        .korean_title = "베스트앨범",
        .level = 3,
        .idea = say(
            "Sort the songs by their genre's total, their plays and their number, and take two of each genre.",
            "장르의 총 재생 수, 곡의 재생 수, 고유 번호 순으로 정렬하고 장르마다 두 곡을 고릅니다."),
        .cost = "O(n log n)",
        .trap = say("With equal plays the lower number comes first. A genre may have one song.",
                    "재생 수가 같으면 번호가 낮은 곡이 먼저입니다. 곡이 하나뿐인 장르도 있습니다."),
        .parameters = {"genres", "plays"},
        .examples = {
            R"(["classic","pop","classic","classic","pop"] [500,600,150,800,2500] -> [4,1,3,0])"}};
}

std::map<std::string, long long> totals_of(const Strings& genres, const Ints& plays) {
    std::map<std::string, long long> totals;
    for (int i = 0; i < len(genres); ++i) totals[genres[i]] += plays[i];
    return totals;
}

void limits(Bounds& in, Strings& genres, Ints& plays) {
    const std::string letters = in.is_drawing() ? lower_letters : printable_after("");
    in.list(genres, {1, 10'000},
            [&](std::string& genre) { in.text(genre, at_least(1).drawn(1, 10), letters); });
    in.numbers(plays, len(genres), at_least(0).drawn(1, 100'000));
    const int kinds = in.is_drawing() ? in.choose(1, std::min(len(genres), 99)) : len(genres);
    for (int i = kinds; i < len(genres); ++i) genres[i] = genres[in.choose(0, kinds - 1)];
    std::set<long long> sums;
    for (const auto& [genre, total] : totals_of(genres, plays))
        in.require(plays, sums.insert(total).second, "the genres' totals must differ",
                   "장르별 총 재생 수는 모두 달라야 합니다");
    in.require(genres, len(sums) < 100, "there must be fewer than 100 kinds",
               "장르는 100종류 미만이어야 합니다");
}

Ints solution(const Strings& genres, const Ints& plays) {
    const auto totals = totals_of(genres, plays);
    std::set<std::tuple<long long, int, int>> ranking;
    for (int i = 0; i < len(genres); ++i) ranking.emplace(-totals.at(genres[i]), -plays[i], i);
    std::map<std::string, int> taken;
    Ints album;
    for (const auto& [total, own, song] : ranking) {
        if (++taken[genres[song]] <= 2) album.push_back(song);
    }
    return album;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42579
