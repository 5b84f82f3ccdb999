#pragma once

#include <list>

#include "engine/fix.hpp"
#include "host/languages/languages.hpp"
#include "host/process_runner.hpp"

namespace puzzlelab::host {

class Workbench : public engine::Workbench {
public:
    using Check =
        std::function<engine::Report(const std::string& source, std::span<const engine::Options>)>;

    /// `stage` is the one on which the solution failed.
    Workbench(const Toolchain& toolchain, const Workshop& workshop, const Stage& stage,
              const engine::Machine& machine, Check check)
        : toolchain_(toolchain),
          workshop_(workshop),
          stage_(stage),
          machine_(machine),
          check_(std::move(check)) {}

    std::vector<std::unique_ptr<engine::Runner>> build(
        std::span<const editing::Edit> edits) override;

    engine::Report check(const std::string& source,
                         std::span<const engine::Options> checks) override {
        return check_(source, checks);
    }

    [[nodiscard]] engine::Seconds allowance() const override {
        return engine::Seconds(toolchain_.fix_seconds);
    }

private:
    const Toolchain& toolchain_;
    const Workshop& workshop_;
    const Stage& stage_;
    const engine::Machine& machine_;
    Check check_;
    std::list<ProcessRunner> workers_;
};

}  // namespace puzzlelab::host
