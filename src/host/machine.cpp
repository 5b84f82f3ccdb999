#include "host/machine.hpp"

#include <list>

#include "host/build/toolchains.hpp"
#include "host/embedded.hpp"
#include "host/os/cache.hpp"
#include "host/os/threads.hpp"
#include "host/run/process_runner.hpp"
#include "host/run/recall.hpp"

namespace puzzlelab::host {
namespace {

/// Asks a worker that holds many edits for one of them.
class EditedRunner : public engine::Runner {
public:
    EditedRunner(ProcessRunner& worker, int number, std::string source)
        : worker_(worker), number_(number), source_(std::move(source)) {}

    engine::Evidence run(const engine::Request& request) override {
        engine::Request chosen = request;
        const double seconds = request.patience.value_or(engine::Seconds(1)).count();
        chosen.arguments = {std::to_string(number_), fmt::format("{:.0f}", 1000 * seconds)};
        if (!source_.empty()) chosen.files["edited"] = source_;
        return worker_.run(chosen);
    }

private:
    ProcessRunner& worker_;
    int number_;
    std::string source_;
};

/// Built in a folder of its own, and run in processes.
class LocalProgram : public engine::Program {
public:
    LocalProgram(const engine::Order& order, const ScratchSpace& scratch, int jobs)
        : folder_(scratch.new_folder()),
          reaper_(scratch.reaper()),
          toolchain_(toolchain_for(order.source)),
          build_{order, folder_.path(), jobs} {
        try {
            runtime = build_.runtime = ask_version(build_);
            executable_ = toolchain_.build(build_);
        } catch (engine::CompileError& error) {
            error.runtime = runtime;
            throw;
        }
        executable_.is_confined = order.role == engine::Role::edit;
        runtime.needs = executable_.needs;
        runtime.megabytes = executable_.runtime_megabytes;
        notes = executable_.notes;
        imports_own_files = !executable_.for_own_files.empty();
        has_test_code = executable_.has_test_code;
        times_only_the_call = executable_.times_only_the_call;
        runner_.emplace(setup_for(executable_));
        if (!imports_own_files && !has_note(notes, NoteId::own_files)) {
            fingerprint_ =
                hash_of(fmt::format("{} {} {} {} {}\n{}{}{}", PUZZLELAB_VERSION, runtime.title(),
                                    static_cast<int>(order.role),
                                    order.problem.function.has_value(), executable_.headers_hash,
                                    embedded("draws.py"), embedded("ways.py"), order.source.text));
        }
    }

    ~LocalProgram() override { reaper_.kill_daemons(); }

    engine::Evidence run(const engine::Request& request) override {
        return request.may_be_recalled && !fingerprint_.empty()
                   ? recall_or_run(*runner_, fingerprint_, request)
                   : runner_->run(request);
    }

    std::string warnings() override { return toolchain_.warnings(build_, executable_); }

    std::unique_ptr<Runner> instrumented(engine::Instrument instrument) override {
        using enum engine::Instrument;
        const auto build = instrument == time_sampler || instrument == memory_sampler
                               ? toolchain_.with_sampler
                               : build_instrumented;
        const auto executable = build ? build(build_, executable_, instrument) : std::nullopt;
        return executable ? std::make_unique<ProcessRunner>(setup_for(*executable)) : nullptr;
    }

    std::vector<std::unique_ptr<Runner>> edited(std::span<const editing::Edit> edits) override {
        edit_workers_.clear();
        std::vector<std::unique_ptr<Runner>> runners(edits.size());
        if (edits.empty()) return runners;
        for (EditedBuild& each : toolchain_.build_edited({build_, executable_, edits})) {
            each.program.once.clear();
            each.program.is_confined = true;
            ProcessRunner& worker = edit_workers_.emplace_back(setup_for(each.program));
            for (const int number : each.edits) {
                runners[number] = std::make_unique<EditedRunner>(
                    worker, number,
                    each.reads_source ? edits[number].applied_to(build_.source.text) : "");
            }
        }
        return runners;
    }

private:
    [[nodiscard]] RunSetup setup_for(const Executable& executable) const {
        return {executable, *build_.source.language, build_.source.file, build_.folder, build_.jobs,
                reaper_};
    }

    ScratchFolder folder_;
    const Reaper& reaper_;
    const Toolchain& toolchain_;
    Build build_;
    Executable executable_;
    std::string fingerprint_;  // Empty if it depends on files that we do not follow.
    std::optional<ProcessRunner> runner_;
    std::list<ProcessRunner> edit_workers_;
};

}  // namespace

engine::Machine this_machine(const ScratchSpace& scratch, std::optional<int> jobs) {
    const int count = jobs.value_or(usable_cores());
    return {.build =
                [&scratch, count](const engine::Order& order) {
                    return std::make_unique<LocalProgram>(order, scratch, count);
                },
            .now = [] { return std::chrono::steady_clock::now().time_since_epoch(); },
            .run_tasks = std::bind_front(run_tasks, count),
            .jobs = count,
            .notes_on_edits =
                has_landlock() ? std::vector<Note>{} : std::vector<Note>{{NoteId::no_landlock}}};
}

}  // namespace puzzlelab::host
