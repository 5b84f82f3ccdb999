// Gets legal inputs out of a user's generator.
#pragma once

#include "engine/jury.hpp"
#include "shrinking/draws.hpp"

namespace puzzlelab::engine {

class Generator {
public:
    Generator(Helper helper, const Jury& jury) : helper_(std::move(helper)), jury_(jury) {}

    /// What it prints for a seed. With `low`, its draws lean towards their least, so that the input
    /// is small. Throws UserError if it fails, or if the input is illegal.
    std::string generate(std::uint64_t seed, bool low);

    /// Returns the smallest input that still fails. It can shrink only what it has generated.
    std::string shrink(const std::string& input, const StillFails& still_fails);

    /// Settles whether it can run in a worker.
    void rehearse();

    [[nodiscard]] const Helper& helper() const { return helper_; }

private:
    [[nodiscard]] std::optional<shrinking::Drawn> replay(const shrinking::Draws& draws,
                                                         int tail) const;

    Helper helper_;
    const Jury& jury_;
    Memo inputs_;  // By seed.
    Memo draws_;   // By input.
};

}  // namespace puzzlelab::engine
