#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p92335 {

Facts facts() {
    return {
        .title = "primes between the zeros",
        .korean_title = "k진수에서 소수 개수 구하기",
        .level = 2,
        .idea = say(
            "Write n in base k, split it at the zeros, and test each part as a decimal number up to its square root.",
            "n을 k진수로 적어 0을 기준으로 나누고, 각 조각을 10진수로 읽어 제곱근까지만 나눠 봅니다."),
        .cost = "O(√part)",
        .trap = say("A part may have 13 digits, or none.",
                    "조각은 13자리까지 길어질 수 있고 비어 있을 수도 있습니다."),
        .parameters = {"n", "k"},
        .examples = {"437674 3 -> 3", "110011 10 -> 2"}};
}

void limits(Bounds& in, int& n, int& k) {
    in.number(n, {1, 1'000'000});
    in.number(k, {3, 10});
    if (in.plants(20)) {
        // With no zero in it, it is one long part.
        for (n = 1; n * k + k <= 1'000'000;) n = n * k + in.choose(1, k - 1);
    } else if (in.plants(70)) {
        // Short parts are the likelier to be prime.
        for (n = 2; n * k + k <= 1'000'000;) n = n * k + (in.plants(40) ? 0 : in.choose(1, k - 1));
    }
}

int solution(int n, int k) {
    int primes = 0;
    for (const std::string& part : split(in_base(n, k), '0'))
        primes += !part.empty() && is_prime(std::stoll(part)) ? 1 : 0;
    return primes;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p92335
