// What is said of a file that cannot be run, wherever it is built.
#pragma once

#include "core/error.hpp"
#include "engine/check.hpp"

namespace puzzlelab::engine {

/// The user's file cannot be run at all.
class CompileError : public Error {
public:
    CompileError(Text message, std::string log) : Error(std::move(message)), log_(std::move(log)) {}
    explicit CompileError(std::string log)
        : CompileError(say("The file does not compile.", "컴파일되지 않습니다."), std::move(log)) {}

    [[nodiscard]] const std::string& log() const { return log_; }
    [[nodiscard]] Report report(const Problem& problem, const Runtime& runtime) const;

    /// Throws UserError, for the program of a problem that has this title.
    [[noreturn]] void blame(const Text& title) const;

private:
    std::string log_;
};

using TypeName = std::string (*)(const Type&);

std::string cpp_type(const Type& type);

/// Joined by commas.
std::string parameter_types(const Function& function, TypeName type_name);

/// What the judge runs, such as `solution(a, b)`, with types if `type_name` gives them.
std::string signature(const Problem& problem, TypeName type_name = nullptr);

/// The same in C. Throws UserError if the judge does not offer it.
std::string c_signature(const Problem& problem);

/// The macros that call.cpp takes.
std::vector<std::string> call_macros(const Problem& problem);

/// Throws CompileError, saying what the file should have.
[[noreturn]] void reject_missing(const Problem& problem, std::string_view source,
                                 const std::string& declaration);

/// Adds a note if a function seems to have been run as a program.
void note_function(const Problem& problem, std::string_view source, Report& report);

}  // namespace puzzlelab::engine
