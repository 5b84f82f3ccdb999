#include "host/problem/folder.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "core/error.hpp"
#include "host/os/input_file.hpp"
#include "host/sources/source.hpp"

namespace puzzlelab::host {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        if (entry.is_regular_file(unreadable)) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

/// A limit of 0 stands for one that is not known.
std::optional<int> read_limit(const YAML::Node& node) {
    constexpr int absurd = 10'000'000;
    const int value = node && !node.IsNull() ? node.as<int>() : 0;
    if (value < 0 || value > absurd) throw YAML::BadConversion(node.Mark());
    return value == 0 ? std::nullopt : std::optional(value);
}

void read_metadata(const fs::path& path, ProblemFiles& files) {
    try {
        const YAML::Node data = YAML::Load(std::string(InputFile(path).bytes()));
        if (data.IsNull()) return;
        if (!data.IsMap())
            throw YAML::Exception(data.Mark(), "expected lines of the form 'key: value'");
        const auto flag = [&](const char* key) { return data[key] && data[key].as<bool>(); };
        if (data["title"]) files.title = printable_line(data["title"].as<std::string>());
        if (const auto milliseconds = read_limit(data["timeLimitMs"]))
            files.seconds = *milliseconds / 1000.0;
        files.megabytes = read_limit(data["memoryLimitMb"]);
        files.is_function = flag("function");
        files.needs_checker = flag("isSpecialJudge");
        for (const auto& code : data["codes"]) {
            if (code.second.as<std::string>() == "pypy3")
                files.for_pypy.push_back(code.first.as<std::string>());
        }
        files.has_no_input = flag("outputOnly");
    } catch (const YAML::Exception& error) {
        const Text cause = dynamic_cast<const YAML::BadConversion*>(&error) == nullptr
                               ? verbatim(printable_line(error.msg))
                               : say("a limit must be a whole number, and a flag true or false",
                                     "제한은 정수로, 나머지 설정은 true나 false로 적어야 합니다");
        throw UserError(say("{}: line {}, column {}: {}", "{}: {}행 {}열: {}",
                            printable_line(path.string()), error.mark.line + 1,
                            error.mark.column + 1, cause));
    }
}

fs::path if_there(const fs::path& path) {
    std::error_code absent;
    return fs::is_regular_file(path, absent) ? path : "";
}

/// A source outranks what an editor or a compiler left beside it.
void prefer_source(fs::path& chosen, const fs::path& file) {
    if (chosen.empty() || (language_of(chosen) == nullptr && language_of(file) != nullptr))
        chosen = file;
}

void sort_in(const fs::path& file, ProblemFiles& files) {
    const std::string name = file.filename();
    const std::size_t in = (name + ".").find(".in.");
    if (mentions(name + ".", {".out."}) || name.ends_with('~')) return;
    if (name.starts_with("correct") && (is_source_file(file) || holds_code(file))) {
        files.references.push_back(file);
    } else if (name.starts_with("generator") && is_source_file(file)) {
        files.generators.push_back(file);
    } else if (name.starts_with("singlegen") && file.has_extension()) {
        files.fixed.push_back({file, true, if_there(file.string() + ".out")});
    } else if (name.starts_with("validator.")) {
        prefer_source(files.validator, file);
    } else if (name.starts_with("checker.")) {
        prefer_source(files.checker, file);
    } else if (in != std::string::npos) {
        files.fixed.push_back(
            {file, false, if_there(files.folder / std::string(name).replace(in, 3, ".out"))});
    } else if (name.starts_with("testcase")) {
        files.fixed.push_back({file, false});
    }
}

std::ptrdiff_t depth_of(const fs::path& path) {
    return std::distance(path.begin(), path.end());
}

std::vector<fs::path> problem_folders_ending_in(const fs::path& root, const std::string& end) {
    if (std::error_code absent; !fs::is_directory(root, absent)) {
        throw UserError(say("cannot look for problems in {}: it is no folder",
                            "{}: 폴더가 아니라서 문제를 찾을 수 없습니다",
                            printable_line(root.string())));
    }
    std::vector<fs::path> found;
    for (fs::recursive_directory_iterator each(root, fs::directory_options::skip_permission_denied),
         last;
         each != last; ++each) {
        const fs::path& path = each->path();
        if (std::error_code broken; path.filename().string().starts_with('.')) {
            each.disable_recursion_pending();
        } else if (path.string().ends_with(end) && each->is_directory(broken) &&
                   is_problem_folder(path)) {
            found.push_back(path);
        }
    }
    std::ranges::sort(found, {},
                      [](const fs::path& path) { return std::pair(depth_of(path), path); });
    return found;
}

}  // namespace

bool is_problem_folder(const fs::path& path) {
    ProblemFiles files{.folder = path};
    for (const fs::path& file : files_in(path)) sort_in(file, files);
    // A repository of solutions may well have a generators.py or a correct_brackets.py.
    const bool has_more =
        !files.validator.empty() || (!files.references.empty() && !files.fixed.empty());
    const int programs = int{!files.references.empty()} + int{!files.generators.empty()};
    return !if_there(path / "metadata.yaml").empty() ||
           std::ranges::count(files.references, "correct", &fs::path::stem) > 0 || programs == 2 ||
           (programs == 1 && has_more);
}

std::vector<fs::path> all_problem_folders(const fs::path& root) {
    return problem_folders_ending_in(root, "");
}

std::vector<fs::path> find_problem_folders(const fs::path& root, const std::string& name) {
    std::vector<fs::path> found = problem_folders_ending_in(root, "/" + name);
    const auto least = found.empty() ? 0 : depth_of(found.front());
    std::erase_if(found, [&](const fs::path& path) { return depth_of(path) > least; });
    return found;
}

ProblemFiles read_problem_folder(const fs::path& folder) {
    ProblemFiles files{.folder = folder};
    for (const fs::path& file : files_in(folder)) sort_in(file, files);
    // The judge's own samples make the best first cases.
    std::stable_partition(files.fixed.begin(), files.fixed.end(),
                          [](const auto& each) { return !each.answer.empty(); });
    if (fs::exists(folder / "metadata.yaml")) read_metadata(folder / "metadata.yaml", files);
    return files;
}

}  // namespace puzzlelab::host
