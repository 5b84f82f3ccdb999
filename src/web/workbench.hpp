#pragma once

#include "engine/fix.hpp"
#include "web/program.hpp"

namespace puzzlelab::web {

class Workbench : public engine::Workbench {
public:
    /// `subject` is the solution as it failed.
    Workbench(const engine::Subject& subject, const File& file, const engine::Machine& machine)
        : subject_(subject), file_(file), machine_(machine) {}

    std::vector<std::unique_ptr<engine::Runner>> build(
        std::span<const editing::Edit> edits) override;
    engine::Report check(const std::string& source,
                         std::span<const engine::Options> checks) override;
    [[nodiscard]] engine::Seconds allowance() const override {
        return engine::Seconds(file_.is_native() ? 60 : 10);
    }

private:
    const engine::Subject& subject_;
    const File& file_;
    const engine::Machine& machine_;
    Shortfall shortfall_;
};

}  // namespace puzzlelab::web
