// From how a run ended and what it wrote to a verdict.
#include "engine/subject.hpp"

#include <nlohmann/json.hpp>

namespace puzzlelab::engine {
namespace {

/// A verdict and a remark, or `pass` for a run that ended normally.
std::pair<Verdict, Text> judge_ending(const Subject& subject, const Evidence& evidence,
                                      const Crash& crash) {
    const Ending& ending = evidence.ending;
    const bool failed = !ending.succeeded();
    // A runtime that hits its own cap, or is refused memory, dies saying so.
    if (ending.kind == Ending::out_of_memory ||
        mentions(crash.exception, {"MemoryError", "bad_alloc"}) ||
        (ending.kind == Ending::signalled && mentions(evidence.err, {"heap out of memory"}))) {
        return {Verdict::memory, say("It needs more than {} MB.", "메모리를 {} MB보다 많이 씁니다.",
                                     subject.limits.megabytes)};
    }
    switch (ending.kind) {
    case Ending::out_of_cpu:
        return {Verdict::timeout, say("It used more than {:g} s of CPU time.",
                                      "CPU 시간 {:g}초를 넘겼습니다.", subject.limits.seconds)};
    case Ending::starved:
        return {Verdict::timeout, {}};
    case Ending::asleep:
        return {Verdict::timeout,
                say("It was still asleep or waiting long after the {:g} s were up.",
                    "제한 시간 {:g}초가 한참 지나도록 멈춰서 기다리고 있었습니다.",
                    subject.limits.seconds)};
    case Ending::out_of_output:
        return {Verdict::output_limit, say("It printed more than {} MB.",
                                           "{} MB보다 많이 출력했습니다.", max_output_bytes >> 20)};
    case Ending::signalled:
        return {Verdict::crash, say("It was killed by a signal: {}.",
                                    "시그널을 받고 종료되었습니다: {}.", ending.signal)};
    default:
        break;
    }
    if (failed) {
        return {Verdict::crash, say("It exited with status {}.",
                                    "비정상 종료했습니다(종료 코드 {}).", ending.status)};
    }
    if (subject.calls_function && evidence.returned.empty()) {
        return {Verdict::crash, say("It exited before solution() returned.",
                                    "solution()이 값을 반환하기 전에 프로그램이 끝났습니다.")};
    }
    return {Verdict::pass, {}};
}

bool has_type(const nlohmann::json& value, const Type& type) {
    if (type.kind == Type::boolean) return value.is_boolean();
    if (type.kind == Type::integer) return value.is_number_integer();
    return value.is_array() && std::all_of(value.begin(), value.end(), [&](const auto& item) {
               return has_type(item, *type.item);
           });
}

Text name_of(const Type& type) {
    if (type.kind == Type::list) return say("a list", "배열");
    return type.kind == Type::boolean ? say("a boolean", "불리언") : say("an integer", "정수");
}

std::optional<Text> fault_of_value(const std::string& value, const Type& wanted) {
    if (has_type(nlohmann::json::parse(value, nullptr, false), wanted)) return std::nullopt;
    return say("solution() returned the wrong type: the judge wants {}.",
               "solution()의 반환 타입이 틀렸습니다. {} 값을 반환해야 합니다.", name_of(wanted));
}

std::optional<Text> fault_of_output(const std::string& output, const std::string& expected) {
    if (output.empty()) return say("It printed nothing.", "아무것도 출력하지 않았습니다.");
    if (!output.ends_with("\n" + expected)) return std::nullopt;
    return say("The answer is there, but so is other output. Send debug prints to stderr.",
               "정답 앞에 다른 출력이 섞여 있습니다. 디버그 출력은 표준 에러로 보내세요.");
}

int excess_of(const std::string& got, const std::string& expected) {
    const auto one = nlohmann::json::parse(got == "True"    ? "true"
                                           : got == "False" ? "false"
                                                            : got,
                                           nullptr, false);
    const auto other = nlohmann::json::parse(expected, nullptr, false);
    const bool comparable =
        (one.is_number() && other.is_number()) || (one.is_boolean() && other.is_boolean());
    return !comparable || one == other ? 0 : one > other ? 1 : -1;
}

}  // namespace

Outcome Subject::run(const std::string& input, const std::string& expected, Care care) const {
    std::string arguments;
    if (calls_function) {
        for (const std::string& each : problem.function->arguments(input)) arguments += each + "\n";
    }
    const Evidence evidence = runner->run(calls_function ? arguments : input, care);

    const Crash crash = evidence.ending.succeeded() ? Crash{} : runtime.read_crash(evidence.err);
    auto [verdict, remark] = judge_ending(*this, evidence, crash);
    Outcome outcome{.verdict = verdict,
                    .answer = trimmed(calls_function ? evidence.returned : evidence.out),
                    .remark = std::move(remark),
                    .prints = trimmed(calls_function ? evidence.out + evidence.err : evidence.err),
                    .crash = crash,
                    .starved = evidence.ending.kind == Ending::starved};
    if (verdict == Verdict::pass && !problem.accepts(input, outcome.answer, expected)) {
        const auto fault = calls_function ? fault_of_value(outcome.answer, problem.function->result)
                                          : fault_of_output(outcome.answer, expected);
        outcome.verdict = Verdict::wrong_answer;
        outcome.malformed = fault.has_value();
        outcome.remark = fault.value_or(Text{});
        outcome.excess = excess_of(outcome.answer, expected);
    }
    outcome.only_status_is_wrong = verdict == Verdict::crash &&
                                   evidence.ending.kind == Ending::exited &&
                                   crash.exception.empty() && same_tokens(outcome.answer, expected);
    return outcome;
}

}  // namespace puzzlelab::engine
