#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace puzzlelab::cli {

/// A line on stderr that says what is going on and for how long. It shows only on a terminal, only
/// after a second, and is wiped at the end.
class StatusLine {
public:
    explicit StatusLine(std::string status);
    void set(std::string status);

private:
    void keep_showing(const std::stop_token& stop);

    std::mutex mutex_;
    std::string status_;
    std::jthread painter_;
};

}  // namespace puzzlelab::cli
