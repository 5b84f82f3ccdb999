#include "web/program.hpp"

#include "engine/leniency.hpp"

namespace puzzlelab::web {
namespace {

using engine::Care;
using engine::Ending;

/// In a built-in problem, no slowness of a browser explains a limit broken on so small an input.
constexpr std::size_t tiny_input = 512;

/// `beyond` is "stack", "memory", "output", "async", or the name of something that is missing.
Text describe_shortfall(const std::string& beyond) {
    if (beyond == "stack") {
        return say(
            "It recurses deeper than a browser allows. The judge allows far more, but endless recursion looks the same.",
            "브라우저가 허용하는 것보다 재귀가 깊습니다. 채점 사이트는 훨씬 깊은 재귀도 허용하지만, 끝나지 않는 재귀일 수도 있습니다.");
    }
    if (beyond == "memory")
        return say("This browser would not give it the memory that the judge does.",
                   "브라우저가 채점 사이트만큼 메모리를 주지 않습니다.");
    if (beyond == "async") {
        return say(
            "It printed nothing. It may have crashed in an async function, which the page cannot see.",
            "아무것도 출력하지 않았습니다. async 함수 안에서 난 오류는 브라우저에서 확인할 수 없습니다.");
    }
    if (beyond == "output")
        return say("It prints more than a page can compare.",
                   "출력이 너무 길어서 브라우저에서는 비교할 수 없습니다.");
    return say("It needs {}, which the page lacks.",
               "풀이에 필요한 기능({})이 브라우저에는 없습니다.", printable_line(beyond, 80));
}

Ending::Kind kind_of(const std::string& ending) {
    const std::map<std::string, Ending::Kind> kinds{
        {"exited", Ending::exited},        {"trapped", Ending::signalled},
        {"time", Ending::out_of_cpu},      {"memory", Ending::out_of_memory},
        {"output", Ending::out_of_output}, {"beyond", Ending::starved}};
    return kinds.at(ending);
}

std::string entry_point(const Problem& problem, const File& file) {
    return file.language == "c"
               ? engine::c_signature(problem)
               : engine::signature(problem, file.is_native() ? engine::cpp_type : nullptr);
}

void require_built(const json& built, const Problem& problem, const File& file) {
    const std::string outcome = built["outcome"];
    const std::string log = built["log"];
    if (outcome == "no-entry")
        engine::reject_missing(problem, file.source, entry_point(problem, file));
    if (outcome == "compile-error") throw engine::CompileError(log);
    if (outcome == "not-c")
        throw UserError(say("This is C++, not C. Choose C++ in the menu.",
                            "C가 아니라 C++ 코드입니다. 언어를 C++로 바꾸세요."));
    if (outcome == "built") return;
    throw MachineError(say(
        "It does not build with the page's clang, which has another library than the judge's GCC, and no exceptions.\n{}",
        "브라우저의 clang으로는 컴파일되지 않습니다. 채점 사이트의 GCC와 라이브러리가 다르고 예외 처리를 지원하지 않습니다.\n{}",
        trimmed(printable(log, 1200))));
}

}  // namespace

engine::Evidence PageRunner::run(const engine::Request& request, Care care) {
    // Both kinds of ordinary run have the full time here, so the second would only wait again.
    const bool is_known = care == Care::final && too_slow_on_ == request.input;
    json question = way_;
    question.update({{"input", request.input},
                     {"arguments", request.arguments},
                     {"isWarm", care == Care::warm},
                     {"megabytes", limits_.megabytes},
                     {"seconds", request.patience     ? 2 * request.patience->count()
                                 : care == Care::warm ? 2
                                                      : limits_.seconds}});
    const json run = is_known ? json{{"ending", "time"}} : ask("run", std::move(question));

    const std::string returned = run.value("returned", "");
    engine::Evidence evidence{
        .ending = {kind_of(run["ending"]), run.value("status", 0), run.value("cause", "")},
        .out = run.value("out", ""),
        .err = run.value("err", ""),
        .misfit = returned == "misfit",
        .returned = returned};
    Ending& ending = evidence.ending;
    if (ending.kind == Ending::starved) shortfall_.reason = describe_shortfall(ending.signal);
    if (ending.kind != Ending::out_of_cpu || care == Care::warm) return evidence;
    too_slow_on_ = request.input;
    if (problem_.is_own) {
        ending.kind = Ending::starved;
        shortfall_.reason = say(
            "A program took more than {:g} s. It may never end, but a browser is slower than the judge.",
            "프로그램이 {:g}초 안에 끝나지 않았습니다. 무한 루프일 수 있지만 브라우저는 채점 사이트보다 느립니다.",
            limits_.seconds);
    } else if (request.input.size() > tiny_input) {
        ending.kind = Ending::starved;
        shortfall_.reason = say(
            "It took more than {:g} s on a large input. That may be too slow, but a browser is slower than the judge.",
            "큰 입력에서 {:g}초를 넘겼습니다. 시간 초과일 수 있지만 브라우저는 채점 사이트보다 느립니다.",
            limits_.seconds);
    }
    return evidence;
}

engine::Seconds PageRunner::typical_cost(Care care) const {
    return std::chrono::milliseconds(care == Care::warm ? 1 : start_ms_);
}

PageRunner PageRunner::with(const json& more) const {
    PageRunner other(problem_, way_, limits_, start_ms_, shortfall_);
    other.way_.update(more);
    return other;
}

Program::Program(const Problem& problem, const File& file, Kind kind, Shortfall& shortfall)
    : subject_{.problem = problem,
               .limits = problem.limits_for(file.language),
               .calls_function = problem.function && kind != generator} {
    if (file.language == "java")
        throw MachineError(
            say("Java does not run in a browser.", "Java는 브라우저에서 실행할 수 없습니다."));
    if (kind != generator) entry_point(problem, file);  // Refuses C where the judge does.
    const json built = ask("build", {{"name", file.name},
                                     {"language", file.language},
                                     {"source", file.source},
                                     {"kind", kind == generator  ? "generator"
                                              : problem.function ? "function"
                                                                 : "program"},
                                     {"purpose", kind == checked    ? "checked"
                                                 : kind == switched ? "switched"
                                                                    : "plain"},
                                     {"macros", engine::call_macros(problem)}});
    log_ = built["log"];
    if ((kind == switched || kind == checked) && built["outcome"] != "built")
        throw engine::CompileError(log_);
    require_built(built, problem, file);
    id_ = built["program"];
    subject_.runtime = {file.language, built["runtime"],
                        engine::version_in(built["version"].get<std::string>()), file.name};
    for (const json& id : built["notes"]) subject_.notes.push_back(engine::leniency_note(id));
    if (built.contains("standard"))
        subject_.notes.push_back(engine::other_standard_note(built["standard"]));

    // As the command reckons them, so that both shrink to the same input.
    const int start_ms = file.is_native() ? 2 : file.language == "python" ? 25 : 40;
    subject_.runner = &runners_.emplace_back(problem, json{{"program", id_}}, subject_.limits,
                                             start_ms, shortfall);
    const auto allow = [&](const char* id, const json& way) {
        subject_.leniencies.push_back(
            {engine::leniency_note(id), &runners_.emplace_back(runners_.back().with(way))});
    };
    if (const auto names = engine::data_files_in(file.source); !names.empty())
        allow("input-file", {{"inputNames", names}});
    if (built["hasTestCode"]) allow("test-code", {{"skipsTests", true}});
}

}  // namespace puzzlelab::web
