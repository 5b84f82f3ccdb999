#include "host/run/profile.hpp"

#include <algorithm>
#include <span>
#include <sstream>

namespace puzzlelab::host {
namespace {

engine::StackSample sample_in(std::istream& words) {
    engine::StackSample sample;
    words >> sample.weight;
    for (std::string word; words >> word;) {
        const int line = std::atoi(word.c_str());
        sample.frames.push_back({line, line == 0 ? word : ""});
    }
    return sample;
}

}  // namespace

engine::Profile read_profile(std::string_view text, const FrameReader& read_frames) {
    engine::Profile profile;
    std::vector<engine::StackSample>& samples = profile.samples;
    std::size_t weighed = 0;  // How many of them a growth of memory has spoken for.
    // A run that was killed may end in the middle of a line.
    for (const std::string_view line : lines_of(text.substr(0, text.rfind('\n') + 1))) {
        std::istringstream words{std::string(line)};
        std::string verb;
        words >> verb;
        if (verb == "at") {
            samples.push_back(sample_in(words));
        } else if (verb == "Stack") {
            samples.emplace_back();
        } else if (verb == "seen") {
            engine::Sight& sight = profile.sights.emplace_back();
            words >> sight.line >> sight.work >> sight.variable;
        } else if (verb == "grew") {
            const engine::StackSample grown = sample_in(words);
            const std::span stacks = std::span(samples).subspan(weighed);
            for (engine::StackSample& each : stacks)
                each.weight =
                    grown.frames.empty() ? grown.weight / static_cast<double>(stacks.size()) : 0;
            if (!grown.frames.empty()) samples.push_back(grown);
            weighed = samples.size();
        } else if (read_frames && !samples.empty()) {
            std::ranges::copy(read_frames(line), std::back_inserter(samples.back().frames));
        }
    }
    return profile;
}

}  // namespace puzzlelab::host
