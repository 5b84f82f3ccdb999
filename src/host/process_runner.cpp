#include "host/process_runner.hpp"

namespace puzzlelab::host {

std::unique_ptr<Lane> ProcessRunner::take_lane() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<Lane>(stage_);
    std::unique_ptr<Lane> lane = std::move(idle_.back());
    idle_.pop_back();
    return lane;
}

engine::Evidence ProcessRunner::run(const engine::Request& request, engine::Care care) {
    std::unique_ptr<Lane> lane = take_lane();
    engine::Evidence evidence = lane->run(request, care);

    constexpr int command_not_found = 127;
    if (stage_.program.runs_in_place && evidence.ending.status == command_not_found) {
        throw MachineError(say("--run names a program that is not installed: {}",
                               "--run에 적은 프로그램이 설치되어 있지 않습니다: {}",
                               printable(trimmed(evidence.err), 300)));
    }
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(lane));
    return evidence;
}

engine::Seconds ProcessRunner::typical_cost(engine::Care care) const {
    const bool warm = care == engine::Care::warm && !stage_.program.serve.empty();
    return std::chrono::milliseconds(warm ? 1 : stage_.program.typical_start_ms);
}

}  // namespace puzzlelab::host
