// A user's program, built and run in a worker of the page.
#pragma once

#include <list>

#include "engine/building.hpp"
#include "web/page.hpp"

namespace puzzlelab::web {

struct File {
    std::string name;
    std::string language;
    std::string source;

    [[nodiscard]] bool is_native() const { return language == "c" || language == "cpp"; }
};

/// Where the browser is not the judge. The engine takes such a run for a starved one, and gives up
/// only if it matters, so the reason waits here.
struct Shortfall {
    Text reason;
};

class PageRunner : public engine::Runner {
public:
    /// `way` is added to each request.
    PageRunner(const Problem& problem, json way, Limits limits, int start_ms, Shortfall& shortfall)
        : problem_(problem),
          way_(std::move(way)),
          limits_(limits),
          start_ms_(start_ms),
          shortfall_(shortfall) {}

    engine::Evidence run(const engine::Request& request, engine::Care care) override;
    [[nodiscard]] engine::Seconds typical_cost(engine::Care care) const override;

    [[nodiscard]] PageRunner with(const json& more) const;

private:
    const Problem& problem_;
    json way_;
    Limits limits_;
    int start_ms_;
    Shortfall& shortfall_;
    std::optional<std::string> too_slow_on_;  // With the full time.
};

class Program {
public:
    enum Kind { solution, generator, checked, switched };

    /// Throws CompileError, UserError, or MachineError if it cannot be built here.
    Program(const Problem& problem, const File& file, Kind kind, Shortfall& shortfall);

    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] const engine::Subject& subject() const { return subject_; }
    [[nodiscard]] const std::string& log() const { return log_; }

private:
    int id_ = 0;
    engine::Subject subject_;
    std::list<PageRunner> runners_;
    std::string log_;
};

}  // namespace puzzlelab::web
