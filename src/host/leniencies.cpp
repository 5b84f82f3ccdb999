#include "host/leniencies.hpp"

#include <set>

namespace puzzlelab::host {
namespace {

/// People test with "input.txt", "res/4013.txt" and so on, and leave that in. Empty if the text
/// names no such file.
std::vector<std::filesystem::path> data_files_in(std::string_view text) {
    constexpr std::string_view quotes = "\"'`";
    std::set<std::filesystem::path> names;
    for (std::size_t start = text.find_first_of(quotes); start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(quotes, start + 1), text.size());
        const std::string_view between = text.substr(start + 1, end - start - 1);
        start = end;
        if (between.size() > 200 || mentions(between, {"\n"})) continue;
        if (!between.ends_with(".txt") && !between.ends_with(".in") && !between.ends_with(".inp"))
            continue;
        // A leading slash may follow __dirname. A Windows path is one name here, backslashes and
        // all.
        names.insert({"input.txt", std::filesystem::path(between).relative_path(),
                      std::filesystem::path(replaced(between, "\\\\", "\\")).relative_path()});
    }
    return {names.begin(), names.end()};
}

}  // namespace

std::vector<engine::Leniency> leniencies_for(const Source& source, Stage stage,
                                             std::list<ProcessRunner>& runners) {
    std::vector<engine::Leniency> leniencies;
    Program& program = stage.program;
    if (!program.runs_in_place) program.input_names = data_files_in(source.text);
    if (!program.input_names.empty()) {
        leniencies.push_back(
            {{"input-file",
              say("It reads its input from a file, which we supplied. The judge gives only standard input.",
                  "입력을 파일에서 읽고 있어서 그 파일을 만들어 주고 실행했습니다. 채점 사이트는 표준 입력만 줍니다.")},
             &runners.emplace_back(stage)});
    }
    if (program.has_test_code) {
        for (Command* command : {&program.once, &program.serve})
            command->emplace_back("--skip-tests");
        leniencies.push_back(
            {{"test-code",
              say("Its top-level test code gets in the way, so we skipped it. Remove it before you submit.",
                  "함수 밖의 테스트 코드가 결과에 영향을 줘서 빼고 실행했습니다. 제출하기 전에 지우세요.")},
             &runners.emplace_back(stage)});
    }
    return leniencies;
}

}  // namespace puzzlelab::host
