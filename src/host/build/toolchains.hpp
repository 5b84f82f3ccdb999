// How each language is built on this machine. The facts about it are in core/languages.cpp.
#pragma once

#include "host/build/edited.hpp"

namespace puzzlelab::host {

struct Toolchain {
    /// Throws CompileError.
    Executable (*build)(const Build&);

    /// Null where the language has no --fix.
    std::vector<EditedBuild> (*build_edited)(const EditedOrder&);

    /// It under a sampler. Null, or nothing, where there is no such sampler.
    std::optional<Executable> (*with_sampler)(const Build&, Executable,
                                              engine::Instrument) = nullptr;

    std::string (*warnings)(const Build&, const Executable&) =
        [](const Build&, const Executable& built) { return built.compiler_log; };
};

/// Throws MachineError if it is not installed.
const Toolchain& toolchain_for(const engine::Source& source);

/// Throws MachineError if it is too old for our wrappers.
engine::Runtime ask_version(const Build& build);

Executable build_c(const Build& build);
Executable build_cpp(const Build& build);
Executable build_java(const Build& build);
Executable build_kotlin(const Build& build);
Executable build_javascript(const Build& build);
Executable build_python(const Build& build);

std::optional<Executable> sample_native(const Build& build, Executable program,
                                        engine::Instrument sampler);
std::optional<Executable> sample_jvm(const Build& build, Executable program,
                                     engine::Instrument sampler);
std::optional<Executable> sample_javascript(const Build& build, Executable program,
                                            engine::Instrument sampler);
std::optional<Executable> sample_python(const Build& build, Executable program,
                                        engine::Instrument sampler);

std::string native_warnings(const Build& build, const Executable& program);

/// Of C or C++. Nothing if this machine's compiler cannot build it so.
std::optional<Executable> build_instrumented(const Build& build, Executable program,
                                             engine::Instrument instrument);

}  // namespace puzzlelab::host
