#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p17680 {

Facts facts() {
    return {
        .title = "the time with an LRU cache",
        .korean_title = "캐시",
        .level = 2,
        .idea = say(
            "Keep the cities in order of use. A hit moves one to the end, and a miss may push the first out.",
            "도시를 사용한 순서대로 둡니다. 적중하면 맨 뒤로 옮기고, 넘치면 맨 앞을 버립니다."),
        .cost = "O(n × cacheSize)",
        .trap = say(
            "Case does not matter, a hit renews its city, and the cache may have size 0.",
            "대소문자를 구분하지 않고, 적중한 도시는 최신이 되며, 캐시 크기가 0일 수 있습니다."),
        .parameters = {"cacheSize", "cities"},
        .examples = {
            R"(3 ["Jeju","Pangyo","Seoul","NewYork","LA","Jeju","Pangyo","Seoul","NewYork","LA"] -> 50)",
            R"(3 ["Jeju","Pangyo","Seoul","Jeju","Pangyo","Seoul","Jeju","Pangyo","Seoul"] -> 21)",
            R"(2 ["Jeju","Pangyo","Seoul","NewYork","LA","SanFrancisco","Seoul","Rome","Paris","Jeju","NewYork","Rome"] -> 60)",
            R"(5 ["Jeju","Pangyo","Seoul","NewYork","LA","SanFrancisco","Seoul","Rome","Paris","Jeju","NewYork","Rome"] -> 52)",
            R"(2 ["Jeju","Pangyo","NewYork","newyork"] -> 16)",
            R"(0 ["Jeju","Pangyo","Seoul","NewYork","LA"] -> 25)"}};
}

void limits(Bounds& in, int& cacheSize, Strings& cities) {
    in.size(cacheSize, {0, 30});
    in.list(cities, Range(0, 100'000).drawn(1, 100'000), [&](std::string& city) {
        in.text(city, {1, 20}, any_case_letters);
    });
    for (int i = 1; i < len(cities); ++i) {
        if (!in.plants(50)) continue;
        cities[i] = cities[i - in.choose(1, std::min(i, cacheSize + 2))];
        if (in.plants(20)) cities[i] = lower_case(cities[i]);
    }
}

int solution(int cacheSize, const Strings& cities) {
    Strings cache;
    int time = 0;
    for (const std::string& city : cities) {
        const std::string name = lower_case(city);
        time += std::erase(cache, name) > 0 ? 1 : 5;
        cache.push_back(name);
        if (len(cache) > cacheSize) cache.erase(cache.begin());
    }
    return time;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p17680
