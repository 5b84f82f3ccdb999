#include "host/leniencies.hpp"

#include "engine/leniency.hpp"

namespace puzzlelab::host {

std::vector<engine::Leniency> leniencies_for(const Source& source, Stage stage,
                                             std::list<ProcessRunner>& runners) {
    std::vector<engine::Leniency> leniencies;
    Program& program = stage.program;
    if (!program.runs_in_place) {
        for (const std::string& name : engine::data_files_in(source.text))
            program.input_names.emplace_back(name);
    }
    if (!program.input_names.empty()) {
        leniencies.push_back({engine::leniency_note("input-file"), &runners.emplace_back(stage)});
    }
    if (program.has_test_code) {
        for (Command* command : {&program.once, &program.serve})
            command->emplace_back("--skip-tests");
        leniencies.push_back({engine::leniency_note("test-code"), &runners.emplace_back(stage)});
    }
    return leniencies;
}

}  // namespace puzzlelab::host
