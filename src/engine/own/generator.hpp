// Gets legal inputs out of a user's generator.
#pragma once

#include "engine/making/plan.hpp"
#include "engine/own/jury.hpp"

namespace puzzlelab::engine {

/// Runs a program that `records_draws`. If that fails, the attempt is refused.
making::Attempt follow(Helper& drawer, const OwnJury& jury, const making::Plan& plan);

/// Returns the smallest input that still fails, by replaying `plan` with fewer and lower draws.
std::string shrink_by_draws(Helper& drawer, const OwnJury& jury, const making::Plan& plan,
                            const std::string& input, const StillFails& still_fails);

class Generator {
public:
    Generator(Helper& program, const OwnJury& jury) : helper(program), jury_(jury) {}

    /// What it prints for a seed. With `low`, its draws lean towards their least, so that the input
    /// is small. Throws UserError if it fails, or if the input is illegal.
    std::string generate(std::uint64_t seed, bool low);

    /// Returns the smallest input that still fails. It can shrink only what it has generated.
    std::string shrink(const std::string& input, const StillFails& still_fails);

    /// Settles whether it can run in a worker.
    void rehearse();

    bool has_drawn_low(const std::string& input);

    Helper& helper;

private:
    struct Origin {
        std::uint64_t seed;
        bool is_low;
    };

    static making::Plan plan_for(Origin origin);
    std::optional<Origin> origin_of(const std::string& input);

    const OwnJury& jury_;
    Memo made_;  // By seed.
    std::mutex mutex_;
    std::unordered_map<std::string, Origin> origins_;  // By an input's key.
};

}  // namespace puzzlelab::engine
