#pragma once

#include <mutex>

#include "host/lane.hpp"

namespace puzzlelab::host {

/// Runs a program in processes, with a lane for each run that is under way.
class ProcessRunner : public engine::Runner {
public:
    explicit ProcessRunner(Stage stage) : stage_(std::move(stage)) {}

    engine::Evidence run(const engine::Request& request, engine::Care care) override;
    [[nodiscard]] engine::Seconds typical_cost(engine::Care care) const override;

    [[nodiscard]] const Stage& stage() const { return stage_; }

private:
    std::unique_ptr<Lane> take_lane();

    Stage stage_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Lane>> idle_;
};

}  // namespace puzzlelab::host
