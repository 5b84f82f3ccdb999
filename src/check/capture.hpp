#pragma once

#include <cstddef>
#include <string>

#include "core/descriptor.hpp"

namespace puzzlelab::check {

/// A file in memory that takes a process's output. Unlike a pipe it never blocks the writer, and
/// unlike a real file it does not care whether the disk is full.
class Capture {
public:
    /// Generous, because debug prints must not fail a right solution.
    static constexpr std::size_t max_bytes = std::size_t{128} << 20;

    Capture();

    [[nodiscard]] int descriptor() const { return file_.get(); }
    [[nodiscard]] bool overflowed() const { return size() >= max_bytes; }

    /// Empties it. Of a very long output, only the start and the end come back.
    std::string take();

private:
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::string read(std::size_t offset, std::size_t length) const;

    Descriptor file_;
};

}  // namespace puzzlelab::check
