#include "host/solution.hpp"

#include <algorithm>

#include "host/clues.hpp"
#include "host/leniencies.hpp"
#include "host/notes.hpp"
#include "host/workbench.hpp"

namespace puzzlelab::host {
namespace {

/// Comments in another encoding do no harm, so it is said only where it may be the cause.
void note_encoding(const Source& source, engine::Report& report) {
    const auto& failure = report.counterexample;
    const bool shows =
        failure && mentions(failure->outcome.answer + failure->outcome.prints, {"\uFFFD"});
    if (source.was_utf8 || (report.verdict != engine::Verdict::compile_error && !shows)) return;
    report.notes.push_back(
        {"not-utf8",
         say("The file is not UTF-8. Save it as UTF-8, or name its encoding, as in --encoding CP949 or --encoding UTF-16.",
             "UTF-8 파일이 아닙니다. UTF-8로 다시 저장하거나 --encoding CP949, --encoding UTF-16처럼 인코딩을 알려 주세요.")});
}

/// A solution, built and ready to be checked any number of times.
class Built {
public:
    /// Throws CompileError.
    Built(const Workshop& workshop, const Source& source, const RunSettings& settings,
          const Workplace& workplace, int jobs)
        : stage_{source.toolchain->build(workshop),
                 workshop.name,
                 workshop.limits,
                 workshop.folder,
                 jobs,
                 workplace.orphanage()},
          subject_{.problem = workshop.problem,
                   .runtime = workshop.runtime,
                   .notes = stage_.program.notes} {
        stage_.limits.seconds =
            settings.seconds.value_or(stage_.limits.seconds * stage_.program.slowdown);
        subject_.limits = stage_.limits;
        subject_.calls_function = workshop.problem.function && !stage_.program.runs_in_place;
        subject_.runner = &runners_.emplace_back(stage_);
        subject_.leniencies = leniencies_for(source, stage_, runners_);
    }

    [[nodiscard]] const engine::Subject& subject() const { return subject_; }

    [[nodiscard]] const Stage& stage_of(const engine::Subject& subject) const {
        const auto is_it = [&](const ProcessRunner& runner) { return &runner == subject.runner; };
        return std::ranges::find_if(runners_, is_it)->stage();
    }

private:
    Stage stage_;
    std::list<ProcessRunner> runners_;
    engine::Subject subject_;
};

struct Checker {
    const Problem& problem;
    const Source& source;
    const RunSettings& settings;
    const Workplace& workplace;
    const engine::Machine& machine;

    /// Builds this text in place of the source, and hands it to `use`, unless it does not compile.
    engine::Report with_built(
        const std::string& text,
        const std::function<engine::Report(const Workshop&, const Built&)>& use) const {
        const ScratchFolder folder = workplace.new_folder();
        Workshop workshop{problem,       problem.limits_for(source.toolchain->language),
                          folder.path(), source.file,
                          text,          settings.sanitize};
        workshop.runtime = runtime_of(*source.toolchain, workshop);
        try {
            return use(workshop, Built(workshop, source, settings, workplace, machine.jobs));
        } catch (const CompileError& error) {
            return error.report(problem, workshop.runtime);
        }
    }

    [[nodiscard]] engine::Report check_edited(const std::string& text,
                                              std::span<const engine::Options> checks) const {
        return with_built(text, [&](const Workshop&, const Built& built) {
            return engine::check_each(built.subject(), machine, checks);
        });
    }

    [[nodiscard]] engine::Report run(const engine::Options& options) const {
        machine.show_status(say("compiling", "컴파일 중"));
        engine::Report result =
            with_built(source.text, [&](const Workshop& workshop, const Built& built) {
                engine::Report report = engine::check(built.subject(), machine, options);
                report.source = source.text;
                report.can_be_fixed = source.toolchain->build_edited != nullptr;
                if (!report.counterexample || !report.can_be_fixed) return report;
                const engine::Subject subject = engine::as_in(report, built.subject());
                const Stage& stage = built.stage_of(subject);
                report.clues =
                    find_clues(workshop, stage, subject, *report.counterexample, machine);
                Workbench bench(*source.toolchain, workshop, stage, machine,
                                std::bind_front(&Checker::check_edited, this));
                engine::experiment(subject, bench, machine, settings.fix, report);
                return report;
            });
        result.options = options;
        if (settings.fix && !result.fix_search)
            result.fix_search = {.why_not = say("--fix does not work in this language.",
                                                "이 언어에서는 --fix를 쓸 수 없습니다.")};
        return result;
    }
};

}  // namespace

engine::Report check(const Problem& problem, const Source& source, const RunSettings& settings,
                     const Workplace& workplace, const engine::Machine& machine,
                     const engine::Options& options) {
    engine::Report report = Checker{problem, source, settings, workplace, machine}.run(options);
    workplace.orphanage().kill_daemons();
    report.solution = source.name;
    report.cells = source.cells;
    report.compiler_log = in_cells(report.compiler_log, source.file, source.cells);
    if (auto& failure = report.counterexample)
        failure->outcome.prints = in_cells(failure->outcome.prints, source.file, source.cells);
    if (source.note) report.notes.insert(report.notes.begin(), *source.note);
    note_encoding(source, report);
    engine::note_function(problem, source.text, report);
    return report;
}

}  // namespace puzzlelab::host
