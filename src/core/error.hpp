// The two ways in which a command gives up.
#pragma once

#include <cerrno>
#include <exception>
#include <string>
#include <system_error>
#include <utility>

#include "core/text.hpp"

namespace puzzlelab {

class Error : public std::exception {
public:
    explicit Error(Text message) : message_(std::move(message)) {}
    [[nodiscard]] const Text& message() const { return message_; }
    [[nodiscard]] const char* what() const noexcept override { return message_.english.c_str(); }

private:
    Text message_;
};

/// A bad call or bad input.
class UserError : public Error {
public:
    using Error::Error;
};

/// The machine lacks something. The message says what to install or change.
class MachineError : public Error {
public:
    using Error::Error;
};

/// Why the last system call failed.
inline std::string system_reason() {
    return std::generic_category().message(errno);
}

}  // namespace puzzlelab
