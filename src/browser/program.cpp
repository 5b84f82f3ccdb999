#include "browser/program.hpp"

#include "browser/runner.hpp"
#include "editing/bundle.hpp"
#include "editing/java.hpp"
#include "editing/roomy.hpp"
#include "editing/wide_long.hpp"
#include "engine/build/attempts.hpp"
#include "engine/build/entry_point.hpp"
#include "tracing/traced_source.hpp"

namespace puzzlelab::browser {
namespace {

std::string entry_point(const engine::Order& order) {
    const CodeLanguage& language = *order.source.language;
    if (language.id == "c") return engine::c_signature(order.problem);
    if (language.id == "java") return engine::signature(order.problem, engine::java_type);
    return engine::signature(order.problem, language.id == "cpp" ? engine::cpp_type : nullptr);
}

void require_built(const json& built, const engine::Order& order, const std::string& declaration) {
    const std::string outcome = built["outcome"];
    const std::string log = built["log"];
    if (outcome == "no-entry") engine::reject_missing(declaration);
    if (outcome == "compile-error") throw engine::CompileError(log);
    if (outcome == "not-c")
        throw UserError(say("This is C++, not C. Choose C++ in the menu.",
                            "C가 아니라 C++ 코드입니다. 언어를 C++로 바꾸세요."));
    if (outcome == "built") return;
    if (outcome == "absent")
        throw MachineError(
            say("This copy of the site has no Java.", "이 사이트에는 Java 실행 환경이 없습니다."));
    if (outcome == "old-browser")
        throw MachineError(say(
            "Java needs a newer browser: Chrome or Edge 119, Firefox 120, or Safari 18.2.",
            "Java를 실행하려면 Chrome·Edge 119, Firefox 120, Safari 18.2 이상의 브라우저가 필요합니다."));
    if (order.source.language->id == "java")
        throw MachineError(
            say("It does not build with the page's Java, which has only the module java.base.\n{}",
                "브라우저의 Java로는 컴파일되지 않습니다. java.base 모듈만 쓸 수 있습니다.\n{}",
                trimmed(printable(log, 1200))));
    throw MachineError(say(
        "It does not build with the page's clang, which has another library than the judge's GCC, and no exceptions.\n{}",
        "브라우저의 clang으로는 컴파일되지 않습니다. 채점 사이트의 GCC와 라이브러리가 다르고 예외 처리를 지원하지 않습니다.\n{}",
        trimmed(printable(log, 1200))));
}

/// Of C or C++. The page's clang is always as permissive as it can be.
json attempts_for(const engine::Order& order) {
    json attempts = json::array();
    for (const auto& [standard, aid, note] :
         engine::build_attempts(order.source, order.problem.judge)) {
        if (aid == engine::BuildAttempt::permissive) break;
        attempts.push_back(aid == engine::BuildAttempt::added_headers
                               ? json::array({standard, "-include", "bits/stdc++.h"})
                               : json::array({standard}));
    }
    return attempts;
}

class PageProgram : public engine::Program {
public:
    explicit PageProgram(engine::Order order) : order_(std::move(order)) {
        const engine::Source& source = order_.source;
        if (source.language->id == "kotlin")
            throw MachineError(say("Kotlin does not run in a browser.",
                                   "Kotlin은 브라우저에서 실행할 수 없습니다."));
        if (!source.interpreter.empty())
            throw MachineError(
                say("The page has only CPython.", "브라우저에는 CPython만 있습니다."));
        const std::string declaration = entry_point(order_);  // Refuses C where the judge does.
        built_ = build(source.text, "plain");
        require_built(built_, order_, declaration);
        runtime = {source.language->id, built_["runtime"],
                   engine::version_in(built_["version"].get<std::string>()), source.file};
        for (const json& name : built_["notes"])
            notes.push_back({note_named(name.get<std::string>())});
        if (built_.contains("attempt")) {
            if (const auto note =
                    engine::build_attempts(source, order_.problem.judge).at(built_["attempt"]).note)
                notes.push_back(*note);
        }
        const auto& on_judge = order_.problem.judge.versions;
        if (on_judge.contains(runtime.language)) runtime.on_judge = on_judge.at(runtime.language);
        for (const json& need : built_.value("needs", json::array()))
            runtime.needs.push_back({need[0], {3, need[1]}, need[2]});
        if (built_.contains("class")) {
            if (const auto note = engine::note_on_class(order_.problem, built_["class"],
                                                        built_["isPublicStatic"]))
                notes.push_back(*note);
        }
        has_test_code = built_["hasTestCode"];
    }

    engine::Evidence run(const engine::Request& request) override {
        return runner_of(built_)->run(request);
    }

    std::string warnings() override { return built_["log"]; }

    std::unique_ptr<Runner> instrumented(engine::Instrument instrument) override {
        const bool is_sampler = instrument == engine::Instrument::time_sampler;
        const engine::Source& source = order_.source;
        const CodeLanguage::Family family = source.language->family;
        const bool is_native = family == CodeLanguage::c_family;
        if (!is_sampler && (!is_native || instrument != engine::Instrument::sanitizers))
            return nullptr;
        if (family == CodeLanguage::python) return runner_of(built_, {{"isSampled", true}});
        // Neither QuickJS nor this JVM can say which line is running, so the source has to.
        const std::string text = is_native
                                     ? source.text
                                     : tracing::timed_source({source.text, source.language->id},
                                                             !order_.problem.function);
        const json again = build(text, is_sampler ? "sampled" : "checked");
        return again["outcome"] == "built" ? runner_of(again, {{"isSampled", is_sampler}})
                                           : nullptr;
    }

    std::vector<std::unique_ptr<Runner>> edited(std::span<const editing::Edit> edits) override {
        const engine::Source& source = order_.source;
        if (source.language->family == CodeLanguage::c_family) return bundled(edits);
        if (source.language->family == CodeLanguage::jvm) return copied(edits);
        std::vector<std::unique_ptr<Runner>> runners(edits.size());
        for (std::size_t i = 0; i < edits.size(); ++i)
            runners[i] = runner_of(built_, {{"edited", edits[i].applied_to(source.text)}});
        return runners;
    }

private:
    /// Each copy is in a package of its own, so that one compilation does for all.
    [[nodiscard]] std::vector<std::unique_ptr<Runner>> copied(
        std::span<const editing::Edit> edits) const {
        json order = order_for("", "bundled");
        for (std::size_t i = 0; i < edits.size(); ++i)
            order["copies"].push_back(editing::in_package(
                editing::stoppable_java(edits[i].applied_to(order_.source.text)),
                fmt::format("edit{}", i)));
        std::vector<std::unique_ptr<Runner>> runners(edits.size());
        if (edits.empty()) return runners;
        const json built = ask("build", order);
        for (const int number : built["copies"])
            runners[number] = runner_of(built, {{"edit", number}});
        return runners;
    }

    /// An edit outside the functions would take a build of its own, which is too slow here.
    [[nodiscard]] std::vector<std::unique_ptr<Runner>> bundled(
        std::span<const editing::Edit> edits) const {
        const engine::Source& source = order_.source;
        std::vector<std::unique_ptr<Runner>> runners(edits.size());
        const editing::Code code(source.text, source.language->id);
        const editing::Bundle bundle(code);
        std::map<int, editing::Edit> held;
        for (int i = 0; i < std::ssize(edits); ++i) {
            if (bundle.can_hold(edits[i])) held.emplace(i, edits[i]);
        }
        if (held.empty()) return runners;
        json built;
        const auto errors_in = [&](const std::string& text) -> std::optional<std::string> {
            built = build(text, "bundled");
            if (built["outcome"] == "built") return std::nullopt;
            return built["log"].get<std::string>();
        };
        for (const int number : bundle.build(held, errors_in))
            runners[number] = runner_of(built, {{"edit", number}});
        return runners;
    }

    [[nodiscard]] json order_for(const std::string& text, const char* purpose) const {
        const char* const kind = order_.problem.function ? "function" : "program";
        return {{"name", order_.source.file},
                {"language", order_.source.language->id},
                {"source", text},
                {"kind", order_.role == engine::Role::generator ? "generator" : kind},
                {"purpose", purpose},
                {"attempts", attempts_for(order_)},
                {"javaTypes", order_.role == engine::Role::generator
                                  ? "String[]"
                                  : engine::java_entry_types(order_.problem)},
                {"macros", engine::call_macros(order_.problem, *order_.source.language)}};
    }

    [[nodiscard]] json build(const std::string& text, const char* purpose) const {
        const CodeLanguage& language = *order_.source.language;
        const bool is_native = language.family == CodeLanguage::c_family;
        const std::string source = is_native ? editing::with_wide_long({text, language.id}) : text;
        json order = order_for(source, purpose);
        if (const auto roomy =
                language.id == "cpp" ? editing::roomy_cpp({source, "cpp"}) : std::nullopt)
            order["roomy"] = *roomy;
        if (language.id == "java") order["stoppable"] = editing::stoppable_java(text);
        return ask("build", order);
    }

    [[nodiscard]] std::unique_ptr<Runner> runner_of(const json& built, json which = {}) const {
        which["isSolution"] = order_.is_solution();
        which["program"] = built["program"];
        return runner_in_page(std::move(which));
    }

    engine::Order order_;
    json built_;
};

}  // namespace

std::unique_ptr<engine::Program> build_in_page(const engine::Order& order) {
    return std::make_unique<PageProgram>(order);
}

}  // namespace puzzlelab::browser
