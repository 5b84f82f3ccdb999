#include "check/judge.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace puzzlelab::check {
namespace {

std::string trimmed(const std::string& text) {
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// A runtime that hits its own cap, or is refused memory, dies saying one of these.
bool says_out_of_memory(const std::string& err) {
    constexpr std::array phrases{"MemoryError", "std::bad_alloc", "heap out of memory"};
    return std::ranges::any_of(
        phrases, [&](const char* phrase) { return err.find(phrase) != std::string::npos; });
}

/// A verdict and a remark, or `pass` for a run that ended normally.
std::pair<Verdict, Text> judge_ending(const Subject& subject, const Evidence& evidence) {
    const Ending& ending = evidence.ending;
    const bool failed = ending.code != 0;
    if (ending.kind == Ending::out_of_memory || (failed && says_out_of_memory(evidence.err))) {
        return {Verdict::memory, say("It needs more than {} MB.", "메모리를 {} MB보다 많이 씁니다.",
                                     subject.problem.judge.megabytes)};
    }
    switch (ending.kind) {
    case Ending::out_of_cpu:
        return {Verdict::timeout, say("It used more than {:g} s of CPU time.",
                                      "CPU 시간 {:g}초를 넘겼습니다.", subject.seconds)};
    case Ending::out_of_wall:
        return {
            Verdict::timeout,
            say("It was still asleep or waiting long after the {:g} s were up.",
                "제한 시간 {:g}초가 한참 지나도록 멈춰서 기다리고 있었습니다.", subject.seconds)};
    case Ending::out_of_output:
        return {Verdict::output_limit,
                say("It printed more than {} MB.", "{} MB보다 많이 출력했습니다.",
                    Capture::max_bytes >> 20)};
    case Ending::signalled:
        return {Verdict::crash,
                say("It was killed by a signal: {}.", "시그널을 받고 종료되었습니다: {}.",
                    std::string(strsignal(ending.code)))};
    default:
        break;
    }
    if (failed) {
        return {Verdict::crash,
                say("It exited with status {}.", "종료 코드 {}번으로 끝났습니다.", ending.code)};
    }
    if (subject.program.calls_function && evidence.returned.empty()) {
        return {Verdict::crash, say("It exited before solution() returned.",
                                    "solution()이 값을 반환하기 전에 프로그램이 끝났습니다.")};
    }
    return {Verdict::pass, {}};
}

Text remark_on_value(Function::Type wanted, const std::string& value) {
    const bool is_boolean = value == "true" || value == "false";
    const bool is_integer = value.find_first_not_of("-0123456789") == std::string::npos;
    if (wanted == Function::boolean ? is_boolean : is_integer) return {};
    return say(
        "solution() returned the wrong type: the judge wants {}.",
        "solution()의 반환 타입이 틀렸습니다. {} 값을 반환해야 합니다.",
        wanted == Function::boolean ? say("a boolean", "불리언") : say("an integer", "정수"));
}

Text remark_on_output(const std::string& output, const std::string& expected) {
    if (output.empty()) return say("It printed nothing.", "아무것도 출력하지 않았습니다.");
    if (!output.ends_with("\n" + expected)) return {};
    return say("The answer is there, but so is other output. Send debug prints to stderr.",
               "정답 앞에 다른 출력이 섞여 있습니다. 디버그 출력은 표준 에러로 보내세요.");
}

}  // namespace

Outcome judge(const Subject& subject, const Evidence& evidence, const std::string& expected) {
    constexpr int command_not_found = 127;
    if (subject.program.runs_in_place && evidence.ending.code == command_not_found) {
        throw MachineError(say("--run names a program that is not installed: {}",
                               "--run에 적은 프로그램이 설치되어 있지 않습니다: {}",
                               printable(trimmed(evidence.err), 300)));
    }

    const auto& function = subject.problem.function;
    const bool returns = function && subject.program.calls_function;
    auto [verdict, remark] = judge_ending(subject, evidence);
    Outcome outcome{.verdict = verdict,
                    .answer = trimmed(returns ? evidence.returned : evidence.out),
                    .remark = std::move(remark),
                    .prints = trimmed(returns ? evidence.out + evidence.err : evidence.err)};
    if (verdict == Verdict::pass && !same_answer(outcome.answer, expected)) {
        outcome.verdict = Verdict::wrong_answer;
        outcome.remark = returns ? remark_on_value(function->result, outcome.answer)
                                 : remark_on_output(outcome.answer, expected);
    }
    if (evidence.ending.kind == Ending::exited && verdict == Verdict::crash &&
        same_answer(outcome.answer, expected)) {
        outcome.remark += say(
            " The answer is right, but judges also need status 0: in C, write 'int main' and 'return 0'.",
            " 답은 맞지만 종료 코드도 0이어야 합니다. C라면 'int main'과 'return 0'을 쓰세요.");
    }
    return outcome;
}

}  // namespace puzzlelab::check
