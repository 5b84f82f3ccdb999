#include "host/languages/edited.hpp"

#include <algorithm>
#include <numeric>

#include "editing/switchboard.hpp"
#include "host/files.hpp"
#include "host/languages/languages.hpp"
#include "host/languages/native.hpp"

namespace puzzlelab::host {
namespace {

namespace fs = std::filesystem;
using Numbered = std::map<int, editing::Edit>;

/// Builds each share of the edits in a folder of its own, on all cores.
std::vector<EditedBuild> build_shares(
    const EditedOrder& order, const std::vector<Numbered>& shares,
    const std::function<EditedBuild(const Numbered&, const fs::path&)>& build) {
    std::vector<EditedBuild> builds(shares.size());
    order.machine.screen(shares.size(), [&](std::size_t i) {
        const fs::path folder = order.workshop.folder / "edited" / std::to_string(i);
        fs::remove_all(folder);
        make_folders(folder);
        if (!shares[i].empty()) builds[i] = build(shares[i], folder);
        return true;
    });
    return builds;
}

/// The source without its package line, so that each copy can have its own.
std::string without_package(std::string source) {
    const editing::Code code(source, "java");
    int end = 0;
    while (code[0].is("package") && end + 1 < code.size() && !code[end].is(";")) ++end;
    return end == 0 ? source : source.erase(code.start(0), code.end(end) - code.start(0));
}

/// The headers at the top of the file take most of a compiler's time, so they are compiled once.
Command precompiled_headers(const EditedOrder& order, const editing::Code& code) {
    const fs::path header = order.workshop.folder / "headers.h";
    if (!fs::exists(header)) {
        write_file(header, code.source().substr(0, code.size() == 0 ? 0 : code.start(0)));
        Command command = compiler_for(order.workshop, order.program, {"-w", "-pthread"});
        command.back() += "-header";
        command.push_back(header);
        std::ignore = order.workshop.run(command);  // Without it, the header is read as text.
    }
    return {"-include", header};
}

/// Edits on the switchboard, or a single one that it cannot hold.
EditedBuild build_switched(const EditedOrder& order, const editing::Switchboard& board,
                           const Numbered& edits, const fs::path& folder, const Command& flags) {
    const auto errors_in = [&](const std::string& source) {
        write_file(folder / "source", source);
        const ToolRun run = build_again(order.workshop, order.program, folder / "source",
                                        folder / "solution", flags);
        return run.ending.succeeded() ? std::nullopt : std::optional(run.log);
    };
    EditedBuild build{with_binary(order.program, folder / "solution")};
    if (const auto& [number, edit] = *edits.begin(); board.can_hold(edit)) {
        build.edits = board.build(edits, errors_in);
    } else if (!errors_in(edit.applied_to(order.workshop.source))) {
        build.edits = {number};
    }
    return build;
}

}  // namespace

std::vector<EditedBuild> build_edited_script(const EditedOrder& order) {
    EditedBuild build{order.program, std::vector<int>(order.edits.size()), true};
    std::iota(build.edits.begin(), build.edits.end(), 0);
    build.program.serve.emplace_back("--edited");
    build.program.keeps_time = order.workshop.runtime.language == "python";
    return {build};
}

std::vector<EditedBuild> build_edited_java(const EditedOrder& order) {
    // A JVM keeps another core busy with its own compiler.
    std::vector<Numbered> shares((order.machine.jobs + 1) / 2);
    for (int i = 0; i < std::ssize(order.edits); ++i)
        shares[i % shares.size()].emplace(i, order.edits[i]);

    return build_shares(order, shares, [&](const Numbered& edits, const fs::path& folder) {
        Command command = java_compiler(order.workshop, folder, "each");
        for (const auto& [number, edit] : edits) {
            command.push_back(folder / fmt::format("{}.java", number));
            write_file(command.back(),
                       fmt::format("package edit{}; {}", number,
                                   without_package(edit.applied_to(order.workshop.source))));
        }
        EditedBuild build{order.program};
        if (!order.workshop.run(command).ending.succeeded()) return build;

        // The wrapper takes the folder of classes after its mode and kind.
        Command& serve = build.program.serve;
        const auto mode = std::ranges::find(serve, "serve");
        mode[0] = "serve-edited";
        mode[2] = folder;
        build.program.keeps_time = true;
        for (const auto& [number, edit] : edits) {
            if (fs::exists(folder / fmt::format("edit{}", number))) build.edits.push_back(number);
        }
        return build;
    });
}

std::vector<EditedBuild> build_edited_native(const EditedOrder& order) {
    const editing::Code code(order.workshop.source, order.workshop.runtime.language);
    const editing::Switchboard board(code);
    Command flags = precompiled_headers(order, code);
    flags.insert(flags.end(), {"-fno-diagnostics-show-caret", "-fno-show-column"});

    // Outside the functions, each edit takes a build of its own. There we try only numbers and
    // signs, as in a table of directions or the size of an array.
    const std::size_t most_alone = order.workshop.runtime.language == "c" ? 150 : 32;
    std::vector<Numbered> shares(order.machine.jobs);
    for (int i = 0; i < std::ssize(order.edits); ++i) {
        const editing::Edit& edit = order.edits[i];
        if (board.can_hold(edit)) {
            shares[i % order.machine.jobs].emplace(i, edit);
        } else if (edit.text.find_first_not_of("-0123456789") == std::string::npos &&
                   edit.text != "-" && shares.size() < most_alone + order.machine.jobs) {
            shares.push_back({{i, edit}});
        }
    }
    return build_shares(order, shares, [&](const Numbered& edits, const fs::path& folder) {
        return build_switched(order, board, edits, folder, flags);
    });
}

}  // namespace puzzlelab::host
