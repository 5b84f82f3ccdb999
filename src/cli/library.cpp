#include "cli/library.hpp"

#include <utility>

#include "cli/names.hpp"
#include "host/problem/load.hpp"

namespace puzzlelab::cli {

const Catalog& problems_under(const std::string& root) {
    static std::map<std::string, Catalog> known{{"", {}}};
    if (known.contains(root)) return known.at(root);
    Catalog problems;
    for (const std::filesystem::path& folder : host::all_problem_folders(root)) {
        host::ProblemFiles files{.folder = folder};
        try {
            files = host::read_problem_folder(folder);
        } catch (const UserError&) {
            files.title.clear();  // Opening it will say what is wrong.
        }
        Problem& problem = problems.emplace_back(host::describe_problem(files));
        if (problem.judge.name.empty()) problem.judge = host::judge_of(files);
        problem.number = std::exchange(problem.id, folder);
        if (!has_problem_number(problem.number)) problem.number.clear();
    }
    return known[root] = std::move(problems);
}

std::vector<std::filesystem::path> folders_called(const std::string& root,
                                                  const std::string& name) {
    if (root.empty()) return {};
    std::vector<std::filesystem::path> found = host::find_problem_folders(root, name);
    if (!found.empty() || name.find_first_not_of("0123456789") == std::string::npos) return found;
    const std::string plain = squeezed(name);
    for (const Problem& problem : problems_under(root)) {
        if (squeezed(problem.title.korean) == plain) found.emplace_back(problem.id);
    }
    return found;
}

}  // namespace puzzlelab::cli
