// What the engine needs of the place where it runs. The command gives it processes and threads,
// and the tests give it fakes.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace puzzlelab::engine {

using Seconds = std::chrono::duration<double>;

/// For each stream. Generous, because debug prints must not fail a right solution.
inline constexpr std::size_t max_output_bytes = std::size_t{128} << 20;

enum class Care {
    warm,   ///< In a worker, if there is one. Quick, but not to be trusted with a failure.
    fresh,  ///< In an ordinary process, but with only a share of the time and memory.
    final,  ///< In an ordinary process with the full limits. Nothing else should be running.
};

struct Ending {
    enum Kind {
        exited,
        signalled,
        out_of_cpu,
        asleep,
        out_of_memory,
        out_of_output,
        starved,  ///< The machine did not give it the time or the memory that the limits allow.
    };

    Kind kind = exited;
    int status = 0;      ///< Of an exit.
    std::string signal;  ///< Its description.

    [[nodiscard]] bool succeeded() const { return kind == exited && status == 0; }
};

/// What was seen of one run.
struct Evidence {
    Ending ending;
    std::string out;
    std::string err;
    bool misfit = false;   ///< The arguments do not fit the types that `solution` declares.
    std::string returned;  ///< By `solution`, as JSON if it can be; empty if it never returned.
};

struct Request {
    std::string_view input;                         ///< On standard input.
    std::vector<std::string> arguments;             ///< Short, and without spaces.
    std::map<std::string, std::string_view> files;  ///< In its working folder.
    std::optional<Seconds> patience;                ///< For a warm run that is likely to loop.
};

/// Runs one program, with fresh state each time.
class Runner {
public:
    virtual ~Runner() = default;

    /// `Machine::screen` may call it from several threads at once.
    virtual Evidence run(const Request& request, Care care) = 0;

    /// Of a small case. Fixed, so that a search for smaller ones does the same work on any machine.
    [[nodiscard]] virtual Seconds typical_cost(Care care) const = 0;
};

struct Machine {
    using Task = std::function<bool(std::size_t index)>;

    std::function<Seconds()> now;

    /// Starts tasks 0 to `count` - 1 in order, `jobs` at a time, until one returns false or throws.
    /// Waits for those that it started, and returns their number.
    std::function<std::size_t(std::size_t count, const Task& task)> screen;
    int jobs = 1;

    std::function<void(const Text&)> show_status = [](const Text&) {};
};

}  // namespace puzzlelab::engine
