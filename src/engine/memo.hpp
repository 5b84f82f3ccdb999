#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

namespace puzzlelab::engine {

/// Remembers what a program said, for the next solution of a group, until it holds enough.
class Memo {
public:
    std::optional<std::string> find(const std::string& key) {
        const std::lock_guard lock(mutex_);
        const auto found = values_.find(key);
        return found == values_.end() ? std::nullopt : std::optional(found->second);
    }

    void keep(const std::string& key, const std::string& value) {
        const std::lock_guard lock(mutex_);
        const std::size_t bytes = key.size() + value.size();
        if (bytes <= room_ && values_.emplace(key, value).second) room_ -= bytes;
    }

private:
    std::mutex mutex_;
    std::unordered_map<std::string, std::string> values_;
    std::size_t room_ = std::size_t{64} << 20;
};

}  // namespace puzzlelab::engine
