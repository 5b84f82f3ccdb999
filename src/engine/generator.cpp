#include "engine/generator.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/error.hpp"

namespace puzzlelab::engine {

std::string Generator::generate(std::uint64_t seed, bool low) {
    const std::string key = fmt::format("{} {}", seed, low);
    if (auto known = inputs_.find(key)) return *known;

    const char* const plan = !helper_.records_draws ? "" : low ? "low" : "plain";
    const Evidence evidence = helper_.run({plan, {std::to_string(seed)}});
    const Text with_seed = say("with seed {}.", "시드: {}.", seed);
    // It may count on luck that low draws do not have.
    if (low && !evidence.ending.succeeded()) return generate(seed, false);
    helper_.require_success(evidence, with_seed);
    if (trimmed(evidence.out).empty())
        helper_.blame(say("printed nothing {}", "아무것도 출력하지 않았습니다. {}", with_seed),
                      evidence.err);

    std::string input;
    try {
        input = jury_.to_plain(evidence.out);
    } catch (const InputError& error) {
        helper_.blame(say(
            "printed no JSON {} In Python, print(json.dumps(value)) for each argument.\n{}",
            "출력이 JSON이 아닙니다. {} Python이라면 인자마다 print(json.dumps(값))을 쓰세요.\n{}",
            with_seed, error.message()));
    }
    jury_.require_legal(input, helper_.title + say(" (seed {})", "(시드 {})", seed));
    inputs_.keep(key, input);
    if (!evidence.returned.empty()) draws_.keep(input, evidence.returned);
    return input;
}

std::optional<shrinking::Drawn> Generator::replay(const shrinking::Draws& draws, int tail) const {
    const std::string plan =
        fmt::format("{} {}", tail == 0 ? "zero" : "low", fmt::join(draws, " "));
    const Evidence evidence = helper_.runner->run({plan, {std::to_string(tail)}}, helper_.quick);
    if (!evidence.ending.succeeded() || evidence.returned.empty() || trimmed(evidence.out).empty())
        return std::nullopt;
    try {
        return shrinking::Drawn{jury_.to_plain(evidence.out),
                                nlohmann::json::parse(evidence.returned)};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string Generator::shrink(const std::string& input, const StillFails& still_fails) {
    const std::optional<std::string> draws = draws_.find(input);
    if (!draws) return input;
    return shrinking::shrink_draws({input, nlohmann::json::parse(*draws)},
                                   std::bind_front(&Generator::replay, this), still_fails);
}

void Generator::rehearse() {
    if (helper_.records_draws) return;  // Its worker is a fork of the very same process.
    const auto printed = [&](Care care) {
        return helper_.runner->run({.arguments = {"1"}}, care).out;
    };
    const Evidence ordinary = helper_.runner->run({.arguments = {"1"}}, Care::final);
    helper_.require_success(ordinary, say("with seed {}.", "시드: {}.", 1));
    if (printed(Care::warm) != ordinary.out && printed(Care::fresh) == ordinary.out)
        helper_.quick = Care::fresh;
}

}  // namespace puzzlelab::engine
