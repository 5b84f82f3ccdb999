#include "cli/domjudge.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>

#include "cli/drivers.hpp"
#include "cli/json_drivers.hpp"
#include "core/error.hpp"
#include "host/os/input_file.hpp"

namespace puzzlelab::cli {
namespace {

namespace fs = std::filesystem;

/// DOMjudge counts the whole JVM, which takes some 300 MB of it.
constexpr int least_megabytes = 512;

/// DOMjudge gives a validator the output on stdin, and wants 42 or 43. `command` gets the paths
/// of the input, the output and the answer, as our checkers do.
void add_validator(Files& files, const std::string& build, const std::string& command) {
    files["output_validators/checker/build"] = "#!/bin/sh\n" + build + "\n";
    files["output_validators/checker/run"] = fmt::format(R"sh(#!/bin/sh
here=$(dirname "$0") input=$1 output=$3/output.txt answer=$3/answer.txt
tidy() {{ printf %s "$(sed 's/[[:space:]]*$//')"; }}
tidy >"$output"
tidy <"$2" >"$answer"
{} >"$3/judgemessage.txt" 2>&1
case $? in
0) exit 42 ;;
1 | 2) exit 43 ;;
esac
exit 1
)sh",
                                                         command);
}

void add_checker(Files& files, const engine::Source& checker) {
    const std::map<std::string, std::pair<const char*, const char*>> ways{
        {"c", {"gcc -O2 -I. -o checker checker.c -lm", R"("$here/checker")"}},
        {"cpp", {"g++ -O2 -std=gnu++20 -I. -o checker checker.cpp", R"("$here/checker")"}},
        {"python", {"true", R"(python3 "$here/checker.py")"}},
        {"java", {"true", R"(java "$here/checker.java")"}},
        {"javascript", {"true", R"(node "$here/checker.js")"}}};
    const auto way = ways.find(checker.language->id);
    if (way == ways.end()) {
        throw UserError(
            say("{}: a package cannot build a checker in this language. Use --format oj.",
                "{}: 이 언어의 채점 프로그램은 패키지에 넣을 수 없습니다. --format oj를 쓰세요.",
                printable_line(checker.name)));
    }
    add_validator(files, way->second.first,
                  fmt::format(R"({} "$input" "$output" "$answer")", way->second.second));
    const fs::path home = "output_validators/checker";
    files[home / ("checker" + checker.language->extensions.front())] = checker.text;
    for (const std::string& folder : checker.folders) {
        for (const fs::path& file : fs::directory_iterator(folder)) {
            if (file.extension().string().starts_with(".h") &&
                mentions(checker.text, {file.filename().string()}))
                files.emplace(home / file.filename(), host::InputFile(file).bytes());
        }
    }
}

bool has_decimal(const std::string& answer) {
    for (std::size_t i = 1; i + 1 < answer.size(); ++i) {
        if (answer[i] == '.' && std::isdigit(answer[i - 1] & 0xFF) != 0 &&
            std::isdigit(answer[i + 1] & 0xFF) != 0)
            return true;
    }
    return false;
}

/// The lines of problem.yaml that say how to compare.
std::string add_comparison(Files& files, const Files& answers, const engine::Source* checker) {
    const auto some_answer = [&](auto holds) {
        return std::ranges::any_of(answers, [&](auto& file) { return holds(file.second); });
    };
    if (checker != nullptr) {
        add_checker(files, *checker);
    } else if (some_answer(has_decimal)) {
        // Only here, since it lets a large whole number be off too.
        return "validator_flags: case_sensitive float_tolerance 1e-6\n";
    } else if (some_answer(is_picture)) {
        // Its own space_change_sensitive minds the ends of lines too.
        add_validator(files, "true", R"(cmp "$output" "$answer")");
    } else {
        return "validator_flags: case_sensitive\n";
    }
    return "validation: custom\n";
}

}  // namespace

Files domjudge_settings(const Problem& problem, const Files& answers, const engine::Source* checker,
                        Language language) {
    Files files;
    const std::string comparison = add_comparison(files, answers, checker);
    files["problem.yaml"] = fmt::format(
        "name: {}\n{}limits:\n  memory: {}\n", nlohmann::json(problem.title.in(language)).dump(),
        comparison, std::max(problem.limits.megabytes, least_megabytes));
    files["domjudge-problem.ini"] = fmt::format("timelimit='{:g}'\n", problem.limits.seconds);
    if (!problem.function) return files;
    for (const auto& [name, text] :
         (problem.function->is_plain_json ? json_drivers_for : drivers_for)(problem, language))
        files["attachments/" + name] = text;
    return files;
}

}  // namespace puzzlelab::cli
