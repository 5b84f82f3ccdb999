#include "host/lane.hpp"

#include <fcntl.h>

#include <algorithm>
#include <bit>
#include <limits>

#include "host/files.hpp"
#include "host/workshop.hpp"

namespace puzzlelab::host {

namespace fs = std::filesystem;

Lane::Lane(const Stage& stage, int number)
    : stage_(stage),
      home_(stage.folder / fmt::format("runner-{}", number)),
      working_folder_(home_ / "up" / "up" / "here"),  // Leaves room for "../../input.txt".
      may_use_worker_(!stage.program.serve.empty()) {
    lay_out_folder();
}

void Lane::lay_out_folder() {
    const fs::path input = home_ / "stdin";
    make_folders(working_folder_);
    input_for_us_ = create_file(input);
    input_for_solution_ = Descriptor(open(input.c_str(), O_RDONLY | O_CLOEXEC));
    for (const fs::path& name : stage_.program.input_names) {
        const fs::path link = (working_folder_ / name).lexically_normal();
        if (!link.string().starts_with((home_ / "").string())) continue;
        std::error_code no_such_name;  // Then the solution cannot open it either.
        fs::create_directories(link.parent_path(), no_such_name);
        fs::create_symlink(input, link, no_such_name);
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
    static const auto machine_bytes =
        static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    const std::size_t memory =
        std::min(memory_bytes(stage_.limits) + stage_.program.runtime_bytes,
                 machine_bytes / 4 * 3 / (care == Care::final ? 1 : stage_.jobs));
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

Ending Lane::run_warm() {
    const auto await_reply = [this](Care care) {
        Ending ending =
            worker_->process.wait(budget(care), streams_, worker_->replies.reading.get());
        if (!worker_->process.has_replied()) worker_.reset();
        return ending;
    };
    if (!worker_) {
        worker_ = std::make_unique<Worker>(launch(stage_.program.serve));
        if (Ending ending = await_reply(Care::final); !worker_) return ending;
    }
    if (write(worker_->requests.writing.get(), "\n", 1) != 1) return {Ending::exited, 1};
    return await_reply(Care::warm);
}

Ending Lane::run_ordinary(Care care) {
    return Process(launch(stage_.program.once)).wait(budget(care), streams_);
}

/// Looking for leftover processes costs more than a case, so it is done less and less often.
void Lane::tidy_up() {
    if (!std::has_single_bit(++runs_) && runs_ % 256 != 0) return;
    stage_.orphanage.kill_daemons();
    if (worker_ && worker_->process.has_children()) {
        worker_.reset();
        may_use_worker_ = false;
    }
}

engine::Evidence Lane::run(const std::string& standard_input, Care care) {
    fill_file(input_for_us_, home_, standard_input);
    lseek(input_for_solution_.get(), 0, SEEK_SET);  // A worker shares this position.
    const Ending ending = care == Care::warm && may_use_worker_
                              ? run_warm()
                              : run_ordinary(care == Care::final ? care : Care::fresh);
    tidy_up();
    return {.ending = ending,
            .out = streams_[out].take(),
            .err = without_scratch_paths(streams_[err].take(), stage_.folder),
            .returned = streams_[result].take()};
}

}  // namespace puzzlelab::host
