#include "engine/causes/overflow.hpp"

#include <algorithm>
#include <cmath>

#include "editing/experiments.hpp"

namespace puzzlelab::engine {
namespace {

/// The word of each answer in which they first differ.
std::pair<std::string, std::string> first_wrong_words(const Failure& failure) {
    constexpr std::string_view breaks = " \t\r\n,[]";
    const auto take_word = [&](std::string_view& text) {
        text.remove_prefix(std::min(text.find_first_not_of(breaks), text.size()));
        const std::string_view word = text.substr(0, text.find_first_of(breaks));
        text.remove_prefix(word.size());
        return word;
    };
    for (std::string_view got = failure.outcome.answer, expected = failure.expected;
         !expected.empty();) {
        const std::pair words(take_word(got), take_word(expected));
        if (words.first != words.second)
            return {std::string(words.first), std::string(words.second)};
    }
    return {};
}

bool is_integer(const std::string& word) {
    return !word.empty() && word.find_first_not_of("-0123456789") == std::string::npos;
}

/// Of any length, as a 32-bit integer would hold it.
std::string wrapped(const std::string& integer) {
    std::uint32_t value = 0;
    for (const char digit : integer) value = digit == '-' ? value : 10 * value + (digit - '0');
    return std::to_string(static_cast<std::int32_t>(integer.starts_with('-') ? -value : value));
}

}  // namespace

std::vector<Note> note_overflow(const Failed& failed) {
    if (failed.failure.outcome.verdict != Verdict::wrong_answer ||
        failed.subject.problem.jury.answers_vary)
        return {};
    const auto [got, expected] = first_wrong_words(failed.failure);
    if (!is_integer(expected)) return {};
    const CodeLanguage& language = failed.subject.language;
    const double right = std::strtod(expected.c_str(), nullptr);
    const bool is_near =
        std::abs(std::strtod(got.c_str(), nullptr) - right) < 1e-6 * std::abs(right);
    if (language.family == CodeLanguage::javascript && std::abs(right) >= 0x1p53 && is_near) {
        return {
            {"overflow",
             say("The right answer, {}, is past 2^53, where a Number loses its last digits. Use BigInt.",
                 "정답({})이 2^53을 넘어서 Number로는 끝자리가 정확하지 않습니다. BigInt를 쓰세요.",
                 printable_line(expected, 30))}};
    }
    if (got != wrapped(expected) || std::abs(right) < 0x1p31 ||
        language.family == CodeLanguage::python)
        return {};
    const char* const wider = language.id == "java"         ? "long"
                              : language.id == "kotlin"     ? "Long"
                              : language.id == "javascript" ? "BigInt"
                                                            : "long long";
    return {
        {"overflow", say("{} is the right answer, {}, wrapped to 32 bits. Use {}.",
                         "내 답({})은 정답({})이 32비트를 넘쳐서 잘린 값입니다. {} 타입을 쓰세요.",
                         got, printable_line(expected, 30), wider)}};
}

std::vector<Clue> find_narrow_ints(const Failed& failed) {
    const Failure& failure = failed.failure;
    if (failed.subject.language.id != "java" || failure.outcome.verdict != Verdict::wrong_answer ||
        failure.unstable)
        return {};
    // Trying takes seconds, and with only small numbers about it is seldom worth them.
    const auto [got, expected] = first_wrong_words(failure);
    if (!is_integer(got) || (std::max(got.size(), expected.size()) < 5 && !got.starts_with('-') &&
                             !failure.is_of_least_size))
        return {};

    const std::vector<editing::Edit> edits = editing::widening_edits(failed.code());
    const std::vector<std::unique_ptr<Runner>> runners = failed.solution.program->edited(edits);
    for (std::size_t i = 0; i < edits.size(); ++i) {
        if (!runners[i] || failed.subject.with(*runners[i])
                                   .run(failure.input, failure.expected, Mode::warm)
                                   .verdict != Verdict::pass)
            continue;
        return {{edits[i].line,
                 say("An int overflows here. As a long, it gives the right answer.",
                     "int의 범위를 넘칩니다. long으로 바꾸면 정답이 나옵니다."),
                 Clue::experiment}};
    }
    return {};
}

}  // namespace puzzlelab::engine
