#include "check/runner.hpp"

#include <fcntl.h>

#include <algorithm>
#include <bit>
#include <limits>

#include "check/judge.hpp"
#include "check/workshop.hpp"
#include "core/files.hpp"

namespace puzzlelab::check {

namespace fs = std::filesystem;

Runner::Runner(const Subject& subject, int number)
    : subject_(subject),
      home_(subject.folder / fmt::format("runner-{}", number)),
      working_folder_(home_ / "up" / "up" / "here"),  // Leaves room for "../../input.txt".
      may_use_worker_(!subject.program.serve.empty()) {
    lay_out_folder();
}

void Runner::lay_out_folder() {
    const fs::path input = home_ / "stdin";
    make_folders(working_folder_);
    input_for_us_ = create_file(input);
    input_for_solution_ = Descriptor(open(input.c_str(), O_RDONLY | O_CLOEXEC));
    for (const fs::path& name : subject_.program.input_names) {
        const fs::path link = (working_folder_ / name).lexically_normal();
        if (!link.string().starts_with((home_ / "").string())) continue;
        std::error_code no_such_name;  // Then the solution cannot open it either.
        fs::create_directories(link.parent_path(), no_such_name);
        fs::create_symlink(input, link, no_such_name);
    }
}

void Runner::place_input(const std::string& input) {
    std::string arguments;
    const auto& function = subject_.problem.function;
    if (function && subject_.program.calls_function) {
        for (const std::string& argument : function->arguments(input)) arguments += argument + "\n";
    }
    fill_file(input_for_us_, home_, arguments.empty() ? input : arguments);
    lseek(input_for_solution_.get(), 0, SEEK_SET);  // A worker shares this position.
}

Launch Runner::launch(const Command& command) const {
    return {.command = command,
            .folder = subject_.program.runs_in_place ? "." : working_folder_,
            .temporary = home_,
            .descriptors = {input_for_solution_.get(), streams_[out].descriptor(),
                            streams_[err].descriptor(), streams_[result].descriptor()},
            .stack_bytes = stack_bytes(subject_.problem.judge)};
}

Budget Runner::budget(Care care) const {
    static const auto machine_bytes =
        static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    const std::size_t memory =
        std::min(memory_bytes(subject_.problem.judge) + subject_.program.runtime_bytes,
                 machine_bytes / 4 * 3 / (care == Care::final ? 1 : subject_.jobs));
    // Before the final run, going over only makes a suspect, so there is no need to wait long.
    if (care == Care::warm) {
        // A worker's CPU time runs on from case to case.
        return {std::numeric_limits<double>::infinity(), std::min(subject_.seconds, 1.0), memory};
    }
    const double seconds =
        subject_.program.startup_seconds +
        (care == Care::fresh ? std::min(subject_.seconds, 3.0) : subject_.seconds);
    return {seconds, care == Care::fresh ? seconds + 1 : 2 * seconds + 2, memory};
}

Runner::Worker::Worker(Launch launch)
    : process([&] {
          launch.descriptors.insert(launch.descriptors.end(),
                                    {requests.reading.get(), replies.writing.get()});
          return launch;
      }()) {}

Ending Runner::Worker::await_reply(const Budget& budget, std::span<const Capture> outputs) {
    return process.wait(budget, outputs, replies.reading.get());
}

Ending Runner::run_warm() {
    if (!worker_) {
        worker_ = std::make_unique<Worker>(launch(subject_.program.serve));
        const Ending ready = worker_->await_reply(budget(Care::final), streams_);
        if (ready.kind != Ending::replied) return ready;
    }
    if (write(worker_->requests.writing.get(), "\n", 1) != 1) return {Ending::exited, 1};
    return worker_->await_reply(budget(Care::warm), streams_);
}

Ending Runner::run_ordinary(Care care) {
    return Process(launch(subject_.program.once)).wait(budget(care), streams_);
}

/// Looking for leftover processes costs more than a case, so it is done less and less often.
void Runner::tidy_up() {
    if (!std::has_single_bit(++runs_) && runs_ % 256 != 0) return;
    subject_.orphanage.kill_daemons();
    if (worker_ && worker_->process.has_children()) {
        worker_.reset();
        may_use_worker_ = false;
    }
}

Outcome Runner::run(const std::string& input, const std::string& expected, Care care) {
    place_input(input);
    const bool warm = care == Care::warm && may_use_worker_;
    const Ending ending =
        warm ? run_warm() : run_ordinary(care == Care::final ? care : Care::fresh);
    if (warm && ending.kind != Ending::replied) worker_.reset();
    tidy_up();

    const Evidence evidence{.ending = ending,
                            .out = streams_[out].take(),
                            .err = without_scratch_paths(streams_[err].take(), subject_.folder),
                            .returned = streams_[result].take()};
    return judge(subject_, evidence, expected);
}

}  // namespace puzzlelab::check
