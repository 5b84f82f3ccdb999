#include "web/workbench.hpp"

#include "editing/switchboard.hpp"

namespace puzzlelab::web {

std::vector<std::unique_ptr<engine::Runner>> Workbench::build(
    std::span<const editing::Edit> edits) {
    std::vector<std::unique_ptr<engine::Runner>> runners(edits.size());
    const auto add = [&](std::size_t number, const json& way) {
        runners[number] = std::make_unique<PageRunner>(
            static_cast<const PageRunner&>(*subject_.runner).with(way));
    };
    if (!file_.is_native()) {
        for (std::size_t i = 0; i < edits.size(); ++i)
            add(i, {{"edited", edits[i].applied_to(file_.source)}});
        return runners;
    }

    // An edit outside the functions would take a build of its own, which is too slow here.
    const editing::Code code(file_.source, file_.language);
    const editing::Switchboard board(code);
    std::map<int, editing::Edit> held;
    for (int i = 0; i < std::ssize(edits); ++i) {
        if (board.can_hold(edits[i])) held.emplace(i, edits[i]);
    }
    json program;
    const auto errors_in = [&](const std::string& source) -> std::optional<std::string> {
        try {
            program = Program(subject_.problem, {file_.name, file_.language, source},
                              Program::switched, shortfall_)
                          .id();
            return std::nullopt;
        } catch (const engine::CompileError& error) {
            return error.log();
        }
    };
    for (const int number : board.build(held, errors_in))
        add(number, {{"program", program}, {"edit", number}});
    return runners;
}

engine::Report Workbench::check(const std::string& source,
                                std::span<const engine::Options> checks) {
    try {
        const Program edited(subject_.problem, {file_.name, file_.language, source},
                             Program::solution, shortfall_);
        return engine::check_each(edited.subject(), machine_, checks);
    } catch (const Error&) {
        return {.verdict = engine::Verdict::not_checked};
    }
}

}  // namespace puzzlelab::web
