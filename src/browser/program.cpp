#include "browser/program.hpp"

#include "browser/page.hpp"
#include "editing/bundle.hpp"
#include "engine/build/entry_point.hpp"
#include "engine/build/leniency.hpp"

namespace puzzlelab::browser {
namespace {

using engine::Ending;
using engine::Mode;

/// In a built-in problem, no slowness of a browser explains a limit broken on so small an input.
constexpr std::size_t tiny_input = 512;

/// `beyond` is "stack", "memory", "output", "async", or the name of something that is missing.
Text describe_lack(const std::string& beyond) {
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

std::string entry_point(const engine::Order& order) {
    const CodeLanguage& language = *order.source.language;
    if (language.id == "c") return engine::c_signature(order.problem);
    return engine::signature(order.problem, language.id == "cpp" ? engine::cpp_type : nullptr);
}

void require_built(const json& built, const std::string& declaration) {
    const std::string outcome = built["outcome"];
    const std::string log = built["log"];
    if (outcome == "no-entry") engine::reject_missing(declaration);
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

class PageRunner : public engine::Runner {
public:
    /// `which` names the program, and the edit if there is one.
    PageRunner(const engine::Order& order, json which)
        : is_own_(order.problem.is_own || !order.is_solution()), which_(std::move(which)) {}

    engine::Evidence run(const engine::Request& request) override {
        const bool is_warm = request.mode == Mode::warm;
        const double seconds =
            request.patience ? request.patience->count() : request.limits.seconds;
        json question{{"input", request.input},
                      {"arguments", request.arguments},
                      {"isWarm", is_warm},
                      {"megabytes", request.limits.megabytes},
                      {"seconds", is_warm ? 2 * seconds : seconds},
                      {"inputNames", request.help.input_files},
                      {"skipsTests", request.help.skips_tests}};
        question.update(which_);
        const auto start = std::chrono::steady_clock::now();
        const json run = ask("run", std::move(question));

        const std::string returned = run.value("returned", "");
        return {.ending = ending_of(run, request),
                .cpu = std::chrono::steady_clock::now() - start,
                .out = run.value("out", ""),
                .err = run.value("err", ""),
                .misfit = returned == "misfit",
                .returned = returned};
    }

private:
    /// Where the browser is not the judge, a run is starved: it shows nothing.
    [[nodiscard]] Ending ending_of(const json& run, const engine::Request& request) const {
        Ending ending{kind_of(run["ending"]), run.value("status", 0), run.value("cause", "")};
        if (ending.kind == Ending::starved) ending.lack = describe_lack(ending.signal);
        if (ending.kind != Ending::out_of_cpu || request.mode == Mode::warm) return ending;
        if (is_own_) {
            return {
                .kind = Ending::starved,
                .lack = say(
                    "A program took more than {:g} s. It may never end, but a browser is slower than the judge.",
                    "프로그램이 {:g}초 안에 끝나지 않았습니다. 무한 루프일 수 있지만 브라우저는 채점 사이트보다 느립니다.",
                    request.limits.seconds)};
        }
        if (request.input.size() <= tiny_input) return ending;
        return {
            .kind = Ending::starved,
            .lack = say(
                "It took more than {:g} s on a large input. That may be too slow, but a browser is slower than the judge.",
                "큰 입력에서 {:g}초를 넘겼습니다. 시간 초과일 수 있지만 브라우저는 채점 사이트보다 느립니다.",
                request.limits.seconds)};
    }

    bool is_own_;
    json which_;
};

class PageProgram : public engine::Program {
public:
    explicit PageProgram(engine::Order order) : order_(std::move(order)) {
        const engine::Source& source = order_.source;
        if (source.language->family == CodeLanguage::jvm)
            throw MachineError(
                say("Java does not run in a browser.", "Java는 브라우저에서 실행할 수 없습니다."));
        if (!source.interpreter.empty())
            throw MachineError(
                say("The page has only CPython.", "브라우저에는 CPython만 있습니다."));
        const std::string declaration = entry_point(order_);  // Refuses C where the judge does.
        built_ = build(source.text, "plain");
        require_built(built_, declaration);
        runtime = {source.language->id, built_["runtime"],
                   engine::version_in(built_["version"].get<std::string>()), source.file};
        for (const json& id : built_["notes"]) notes.push_back(engine::leniency_note(id));
        if (built_.contains("standard"))
            notes.push_back(engine::other_standard_note(built_["standard"]));
        const auto& on_judge = order_.problem.judge.versions;
        if (on_judge.contains(runtime.language)) runtime.on_judge = on_judge.at(runtime.language);
        for (const json& need : built_.value("needs", json::array()))
            runtime.needs.push_back({need[0], {3, need[1]}, need[2]});
        has_test_code = built_["hasTestCode"];
    }

    engine::Evidence run(const engine::Request& request) override {
        return runner_of(built_)->run(request);
    }

    std::string warnings() override { return built_["log"]; }

    /// There is no sanitizer here, but clang can stop a run on the line of undefined behaviour.
    std::unique_ptr<Runner> instrumented(engine::Instrument instrument) override {
        if (instrument != engine::Instrument::sanitizers) return nullptr;
        const json checked = build(order_.source.text, "checked");
        return checked["outcome"] == "built" ? runner_of(checked) : nullptr;
    }

    std::vector<std::unique_ptr<Runner>> edited(std::span<const editing::Edit> edits) override {
        const engine::Source& source = order_.source;
        std::vector<std::unique_ptr<Runner>> runners(edits.size());
        if (source.language->family != CodeLanguage::c_family) {
            for (std::size_t i = 0; i < edits.size(); ++i)
                runners[i] = runner_of(built_, {{"edited", edits[i].applied_to(source.text)}});
            return runners;
        }

        // An edit outside the functions would take a build of its own, which is too slow here.
        const editing::Code code(source.text, source.language->id);
        const editing::Bundle bundle(code);
        std::map<int, editing::Edit> held;
        for (int i = 0; i < std::ssize(edits); ++i) {
            if (bundle.can_hold(edits[i])) held.emplace(i, edits[i]);
        }
        if (held.empty()) return runners;
        json bundled;
        const auto errors_in = [&](const std::string& text) -> std::optional<std::string> {
            bundled = build(text, "bundled");
            if (bundled["outcome"] == "built") return std::nullopt;
            return bundled["log"].get<std::string>();
        };
        for (const int number : bundle.build(held, errors_in))
            runners[number] = runner_of(bundled, {{"edit", number}});
        return runners;
    }

private:
    [[nodiscard]] json build(const std::string& text, const char* purpose) const {
        return ask("build",
                   {{"name", order_.source.file},
                    {"language", order_.source.language->id},
                    {"source", text},
                    {"kind", order_.role == engine::Role::generator ? "generator"
                             : order_.problem.function              ? "function"
                                                                    : "program"},
                    {"purpose", purpose},
                    {"standards", order_.source.language->standards},
                    {"macros", engine::call_macros(order_.problem, *order_.source.language)}});
    }

    [[nodiscard]] std::unique_ptr<Runner> runner_of(const json& built, json which = {}) const {
        which["program"] = built["program"];
        return std::make_unique<PageRunner>(order_, std::move(which));
    }

    engine::Order order_;
    json built_;
};

}  // namespace

std::unique_ptr<engine::Program> build_in_page(const engine::Order& order) {
    return std::make_unique<PageProgram>(order);
}

}  // namespace puzzlelab::browser
