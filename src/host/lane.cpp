#include "host/lane.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>

#include "host/files.hpp"
#include "host/workshop.hpp"

namespace puzzlelab::host {

namespace fs = std::filesystem;

namespace {

std::atomic<int> lanes_made = 0;

std::size_t machine_bytes() {
    static const auto bytes =
        static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    return bytes / 4 * 3;
}

}  // namespace

Lane::Lane(const Stage& stage)
    : stage_(stage),
      home_(stage.folder / fmt::format("runner-{}", lanes_made++)),
      working_folder_(home_ / "up" / "up" / "here"),  // Leaves room for "../../input.txt".
      may_use_worker_(!stage.program.serve.empty()) {
    lay_out_folder();
}

void Lane::lay_out_folder() {
    const fs::path input = home_ / "stdin";
    make_folders(working_folder_);
    input_for_us_ = create_file(input);
    input_for_solution_ = Descriptor(open(input.c_str(), O_RDONLY | O_CLOEXEC));

    // Some judges run a solution in /, where this relative path is standard input.
    make_folders(working_folder_ / "dev");
    fs::create_symlink("/dev/stdin", working_folder_ / "dev" / "stdin");
    if (const fs::path& script = stage_.program.script; !script.empty()) {
        fs::copy_file(script, working_folder_ / script.filename());
    }
    for (const fs::path& name : stage_.program.input_names) {
        const fs::path file = (working_folder_ / name).lexically_normal();
        if (!file.string().starts_with((home_ / "").string())) continue;
        std::error_code no_such_name;  // Then the solution cannot open it either.
        fs::create_directories(file.parent_path(), no_such_name);
        if (Descriptor(open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666)))
            input_files_.push_back(file);
    }
}

Launch Lane::launch(const Command& command) const {
    return {.command = command,
            .folder = stage_.program.runs_in_place ? "." : working_folder_,
            .temporary = home_,
            .descriptors = {input_for_solution_.get(), streams_[out].descriptor(),
                            streams_[err].descriptor(), streams_[result].descriptor()},
            .confinement = Confinement{stack_bytes(stage_.limits), engine::max_output_bytes}};
}

Budget Lane::budget(Care care) const {
    const std::size_t memory = std::min(memory_bytes(stage_.limits) + stage_.program.runtime_bytes,
                                        machine_bytes() / (care == Care::final ? 1 : stage_.jobs));
    // Before the final run, going over only makes a suspect, so there is no need to wait long.
    if (care == Care::warm) {
        // A worker's CPU time runs on from case to case.
        return {std::numeric_limits<double>::infinity(), std::min(stage_.limits.seconds, 1.0),
                memory};
    }
    const double seconds =
        stage_.program.startup_seconds +
        (care == Care::fresh ? std::min(stage_.limits.seconds, 3.0) : stage_.limits.seconds);
    return {seconds, care == Care::fresh ? seconds + 1 : 2 * seconds + 2, memory};
}

Lane::Worker::Worker(Launch launch)
    : process([&] {
          launch.descriptors.insert(launch.descriptors.end(),
                                    {requests.reading.get(), replies.writing.get()});
          return launch;
      }()) {}

Ending Lane::run_warm(const engine::Request& request) {
    const auto await_reply = [this](const Budget& budget) {
        Ending ending = worker_->process.wait(budget, streams_, worker_->replies.reading.get());
        if (!worker_->process.has_replied()) worker_.reset();
        return ending;
    };
    Budget quick = budget(Care::warm);
    if (request.patience && !stage_.program.keeps_time) {
        quick.wall_seconds =
            request.patience->count() + (worker_ ? 0 : 0.002 * stage_.program.typical_start_ms);
    }
    if (!worker_) {
        worker_ = std::make_unique<Worker>(launch(stage_.program.serve));
        if (Ending ending = await_reply(budget(Care::final)); !worker_) return ending;
    }
    const std::string line = fmt::format("{}\n", fmt::join(request.arguments, " "));
    if (write(worker_->requests.writing.get(), line.data(), line.size()) < 0)
        return {Ending::exited, 1};
    return await_reply(quick);
}

Ending Lane::run_ordinary(const Command& arguments, Care care) {
    Command command = stage_.program.once;
    command.insert(command.end(), arguments.begin(), arguments.end());
    Ending ending = Process(launch(command)).wait(budget(care), streams_);
    const bool machine_is_small = machine_bytes() < memory_bytes(stage_.limits);
    if (ending.kind == Ending::out_of_memory && machine_is_small) ending.kind = Ending::starved;
    return ending;
}

/// Looking for leftover processes costs more than a case, so it is done less and less often.
void Lane::tidy_up() {
    if (!std::has_single_bit(++runs_) && runs_ % 1024 != 0) return;
    stage_.orphanage.kill_daemons();
    if (worker_ && worker_->process.group_size() > stage_.program.worker_processes) {
        worker_.reset();
        may_use_worker_ = stage_.program.once.empty();
    }
}

std::string Lane::in_users_words(const std::string& log) const {
    if (log.empty()) return log;
    const std::string text =
        without_scratch_paths(replaced(log, (working_folder_ / "").string(), ""), stage_.folder);
    const std::string script = stage_.program.script.filename();
    return script.empty() ? text : replaced(text, script, stage_.file);
}

engine::Evidence Lane::run(const engine::Request& request, Care care) {
    fill_file(input_for_us_, home_, request.input);
    // Copies, since one of them may be a file that it writes.
    for (const fs::path& file : input_files_) write_file(file, request.input);
    for (const auto& [name, text] : request.files) write_file(working_folder_ / name, text);
    lseek(input_for_solution_.get(), 0, SEEK_SET);  // A worker shares this position.
    const Ending ending =
        care == Care::warm && may_use_worker_
            ? run_warm(request)
            : run_ordinary(request.arguments, care == Care::final ? care : Care::fresh);
    tidy_up();
    std::string returned = streams_[result].take_all();
    const bool misfit = returned == "misfit";
    return {.ending = ending,
            .out = ending.succeeded() ? streams_[out].take_all() : streams_[out].take(),
            .err = in_users_words(streams_[err].take()),
            .misfit = misfit,
            .returned = std::move(returned)};
}

}  // namespace puzzlelab::host
