// Draws the inputs of one problem, and remembers what it knows of each.
#pragma once

#include <atomic>
#include <mutex>

#include "shelf/chooser.hpp"
#include "shelf/shelf.hpp"

namespace puzzlelab::shelf {

class Inputs {
public:
    struct Known {
        std::optional<Text> objection;
        std::string answer;
        bool is_disputed = false;
        bool is_unusual = false;
        std::optional<Recipe> recipe;  ///< If we drew it.
    };

    explicit Inputs(Entry shelved) : entry(std::move(shelved)) {}

    /// Throws InputError.
    [[nodiscard]] std::string to_plain(std::string_view text) const;

    std::shared_ptr<const Known> examine(const std::string& input);

    /// With the next seeds if it has to. Nothing if none of them gives a legal one.
    std::optional<std::string> draw(Recipe recipe, int tries);

    /// Of the random input at the limits, once that has been drawn.
    [[nodiscard]] std::size_t most_bytes() const { return most_bytes_; }

    Sizes sizes_like(const std::string& input);
    void shrink(std::string input, const StillFails& still_fails);

    const Entry entry;

private:
    std::optional<shrinking::Drawn> follow(const Recipe& recipe);
    [[nodiscard]] Known judge(Values& arguments) const;
    std::shared_ptr<const Known> keep(const std::string& key, Known known);

    std::atomic<std::size_t> most_bytes_ = 0;
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const Known>> known_;  // By an input's key.
    std::set<long long> size_limits_;
};

}  // namespace puzzlelab::shelf
