// All that the engine needs of the place where it runs. The command gives it compilers, processes
// and threads, the page gives it workers, and the tests give it fakes.
#pragma once

#include <memory>
#include <span>

#include "core/error.hpp"
#include "editing/edits.hpp"
#include "engine/runner.hpp"
#include "engine/runtime.hpp"
#include "engine/source.hpp"

namespace puzzlelab::engine {

/// An `edit` is a solution that we have changed, which must be kept from doing harm. `backwards`
/// is a testlib validator, built to write an input in place of reading one.
enum class Role {
    solution,
    edit,
    reference,
    generator,
    fixed_input,
    validator,
    backwards,
    checker
};

/// What to build.
struct Order {
    const Problem& problem;  ///< Says what is called in it. It must outlive the program.
    Source source;
    Role role;
    Limits limits;  ///< Some runtimes must know them when they start.
    bool sanitize = false;

    [[nodiscard]] bool is_solution() const { return role == Role::solution || role == Role::edit; }

    /// Whether we can steer its random draws: it takes a plan on stdin, and returns what it drew.
    [[nodiscard]] bool records_draws() const {
        return role == Role::backwards ||
               (role == Role::generator && source.language->family == CodeLanguage::python);
    }
};

/// The user's file cannot be run at all.
struct CompileError : Error {
    CompileError(Text message, std::string said)
        : Error(std::move(message)), log(std::move(said)) {}
    explicit CompileError(std::string said)
        : CompileError(say("The file does not compile.", "컴파일되지 않습니다."), std::move(said)) {
    }

    std::string log;
    Runtime runtime;  ///< The one that refused it, if that is known.
};

/// Other ways to build a program. The first three are for C and C++: it stops at undefined
/// behaviour, or its unset variables hold 0, or they hold a pattern. A sampler gives a profile.
enum class Instrument { sanitizers, zeroed, filled, time_sampler, memory_sampler };

/// A memory sampler's run may go past the limit, to show by how much.
inline int sampled_megabytes(const Limits& limits) {
    return std::max(limits.megabytes, std::min(4 * limits.megabytes, 2048));
}

/// Instruments take time, and more stack than a small one has to spare.
inline Limits with_instruments(Limits limits) {
    return {3 * limits.seconds, limits.megabytes, std::max(limits.stack_megabytes, 16)};
}

/// A source that has been built.
class Program : public Runner {
public:
    virtual std::string warnings() = 0;

    /// Null if it cannot be built so.
    virtual std::unique_ptr<Runner> instrumented(Instrument instrument) = 0;

    /// A runner for each edit, which is null if it does not compile. They take only warm requests,
    /// can do no harm, and last until the next call.
    virtual std::vector<std::unique_ptr<Runner>> edited(std::span<const editing::Edit> edits) = 0;

    Runtime runtime;
    std::vector<Note> notes;  ///< What it took to build it that a judge may not allow.
    bool has_test_code = false;
    bool imports_own_files = false;
    bool times_only_the_call = false;  ///< And not the reading of arguments, like the judge.
};

/// How many times longer a run takes here than under the command.
struct Slowness {
    double most = 1;
    double usual = 1;
    double for_risk = 1;  ///< What is allowed for before a time is called near the limit.
    std::optional<double> at_full_speed;  ///< On a quicker runtime, if there is one.
};

struct Machine {
    using Task = std::function<bool(std::size_t index)>;

    /// Throws CompileError, UserError, or MachineError if it cannot be built here.
    std::function<std::unique_ptr<Program>(const Order&)> build;

    std::function<Seconds()> now;

    /// Starts tasks 0 to `count` - 1 in order, `jobs` at a time, until one returns false or throws.
    /// Waits for those that it started, and returns their number.
    std::function<std::size_t(std::size_t count, const Task& task)> run_tasks;
    int jobs = 1;
    std::function<Slowness(const CodeLanguage&)> slowness = [](auto&) { return Slowness{}; };

    /// For advice: how a user of this front says that a problem's programs are functions.
    Text function_switch = say("add --function", "--function을 붙이세요");
    std::vector<Note> notes_on_edits;  ///< On what this machine keeps edited code from doing.

    std::function<void(const Text&)> show_status = [](const Text&) {};
};

}  // namespace puzzlelab::engine
