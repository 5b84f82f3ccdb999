#include "host/workbench.hpp"

namespace puzzlelab::host {
namespace {

/// Asks a worker that holds many edits for one of them.
class EditedRunner : public engine::Runner {
public:
    EditedRunner(ProcessRunner& worker, int number, std::string source)
        : worker_(worker), number_(number), source_(std::move(source)) {}

    engine::Evidence run(const engine::Request& request, engine::Care care) override {
        engine::Request chosen = request;
        const double seconds = request.patience.value_or(engine::Seconds(1)).count();
        chosen.arguments = {std::to_string(number_), fmt::format("{:.0f}", 1000 * seconds)};
        if (!source_.empty()) chosen.files["edited"] = source_;
        return worker_.run(chosen, care);
    }

    [[nodiscard]] engine::Seconds typical_cost(engine::Care care) const override {
        return worker_.typical_cost(care);
    }

private:
    ProcessRunner& worker_;
    int number_;
    std::string source_;
};

}  // namespace

std::vector<std::unique_ptr<engine::Runner>> Workbench::build(
    std::span<const editing::Edit> edits) {
    workers_.clear();
    std::vector<std::unique_ptr<engine::Runner>> runners(edits.size());
    for (const EditedBuild& build :
         toolchain_.build_edited({workshop_, stage_.program, edits, machine_})) {
        Stage stage = stage_;
        stage.program = build.program;
        stage.program.once.clear();
        ProcessRunner& worker = workers_.emplace_back(stage);
        for (const int number : build.edits) {
            runners[number] = std::make_unique<EditedRunner>(
                worker, number,
                build.reads_source ? edits[number].applied_to(workshop_.source) : "");
        }
    }
    return runners;
}

}  // namespace puzzlelab::host
