// The inputs that we make for a problem of the user's own, up to its limits. A proposal becomes one
// only if the validator accepts it and the reference answers it in time.
#pragma once

#include <set>

#include "engine/making/maker.hpp"
#include "engine/own/jury.hpp"

namespace puzzlelab::engine {

class MadeInputs {
public:
    struct Parts {
        std::vector<Helper*> drawers;       ///< A validator built backwards, and then generators.
        std::vector<std::string> examples;  ///< Small and legal.
        double reference_seconds;
        std::uint64_t seed;
    };

    MadeInputs(OwnJury& jury, Parts parts) : jury_(jury), parts_(std::move(parts)) {}

    /// One for each style, of this size or at the limits. Its input is made when asked for.
    std::vector<Family> families_of(long long size,
                                    std::size_t style_count = making::styles.size());

    /// For a problem with no generator. Nothing if we cannot make any.
    std::optional<Family> small_family();

    bool is_near_limits(const std::string& input);
    bool is_doubtful(const std::string& input);
    [[nodiscard]] Text why_small() const;

    /// Of the input's own shape if we made it, and otherwise random ones.
    std::optional<Sizes> sizes_like(const std::string& input);

    /// Returns the smallest input that still fails. It can shrink only what it has made.
    std::string shrink(const std::string& input, const StillFails& still_fails);

private:
    struct Source {
        Helper* drawer;
        std::unique_ptr<making::Maker> maker;
        std::optional<bool> knows_limits;  ///< Nothing if there is no validator to ask.
    };

    struct Made {
        making::Plan plan;
        bool is_near_limits;
        bool is_doubtful;
    };

    Source* source();
    std::optional<Source> open(Helper& drawer);
    std::string make(std::size_t style, long long size, int number);
    std::optional<std::string> admit(std::optional<making::Proposal> proposal, bool is_tiny);
    std::optional<Made> find(const std::string& input);

    OwnJury& jury_;
    Parts parts_;
    std::mutex source_mutex_;
    bool has_sought_source_ = false;
    std::optional<Source> source_;

    std::mutex mutex_;
    std::map<std::string, Made> made_;           // By an input's key.
    std::map<std::string, int> first_families_;  // Likewise, as two styles may give one input.
    std::map<int, std::optional<making::Plan>> plans_;  // By family.
    int families_given_ = 0;
    Memo tiny_;
    std::atomic<std::size_t> largest_bytes_ = 0;
    std::atomic<int> misses_at_limits_ = 0;
    std::atomic<int> slow_answers_ = 0;
};

}  // namespace puzzlelab::engine
