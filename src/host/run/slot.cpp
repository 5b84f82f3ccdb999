#include "host/run/slot.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>

#include "host/os/files.hpp"

namespace puzzlelab::host {

namespace fs = std::filesystem;

namespace {

std::atomic<int> slots_made = 0;

std::size_t bytes_in(int megabytes) {
    return static_cast<std::size_t>(megabytes) << 20;
}

std::size_t machine_bytes() {
    static const auto bytes =
        static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    return bytes / 4 * 3;
}

}  // namespace

Slot::Slot(const RunSetup& setup, engine::Help help)
    : setup_(setup),
      help_(std::move(help)),
      home_(setup.folder / fmt::format("runner-{}", slots_made++)),
      working_folder_(home_ / "up" / "up" / "here"),  // Leaves room for "../../input.txt".
      may_use_worker_(!setup.program.serve.empty()) {
    lay_out_folder();
    if (setup.program.is_confined) confinement_.emplace(home_);
}

void Slot::lay_out_folder() {
    const fs::path input = home_ / "stdin";
    make_folders(working_folder_);
    input_for_us_ = create_file(input);
    input_for_solution_ = Descriptor(open(input.c_str(), O_RDONLY | O_CLOEXEC));

    // Some judges run a solution in /, where this relative path is standard input.
    make_folders(working_folder_ / "dev");
    fs::create_symlink("/dev/stdin", working_folder_ / "dev" / "stdin");
    if (const fs::path& script = setup_.program.script; !script.empty()) {
        fs::copy_file(script, working_folder_ / script.filename());
    }
    for (const std::string& name : help_.input_files) {
        const fs::path file = (working_folder_ / name).lexically_normal();
        if (!file.string().starts_with((home_ / "").string())) continue;
        std::error_code no_such_name;  // Then the solution cannot open it either.
        fs::create_directories(file.parent_path(), no_such_name);
        if (Descriptor(open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666)))
            input_files_.push_back(file);
    }
}

Launch Slot::launch(Command command, const engine::Request& request) const {
    const Executable& program = setup_.program;
    if (help_.skips_tests) command.emplace_back("--skip-tests");
    Variables variables = program.runs_in_place ? inherited_environment() : clean_environment();
    if (help_.uses_own_files)
        std::ranges::copy(program.for_own_files, std::back_inserter(variables));
    variables.push_back(fmt::format("PYTHONHASHSEED={}", request.hash_seed));
    std::ranges::copy(program.variables, std::back_inserter(variables));
    if (program.read_profile)
        variables.push_back(fmt::format("PUZZLELAB_SECONDS={}", request.limits.seconds));
    const int input = input_for_solution_.get();  // It also keeps the places of a worker's pipes.
    return {
        .command = command,
        .folder = program.runs_in_place ? "." : working_folder_,
        .temporary = home_,
        .descriptors = {input, streams_[out].descriptor(), streams_[err].descriptor(),
                        streams_[result].descriptor(), input, input, streams_[peak].descriptor(),
                        streams_[samples].descriptor(), streams_[clock].descriptor()},
        .variables = variables,
        .caps = Caps{bytes_in(request.limits.stack_megabytes), engine::max_output_bytes},
        .confinement = confinement_ ? &*confinement_ : nullptr};
}

std::size_t Slot::uncharged_bytes(bool is_worker) const {
    const int measured = setup_.program.runtime_megabytes;
    return bytes_in(setup_.program.own_megabytes + measured +
                    (is_worker || measured == 0 ? setup_.language.spare_megabytes : 0));
}

/// A process that times itself is judged by that, so it must not be stopped before it can tell.
double Slot::uncharged_seconds() const {
    return setup_.program.startup_seconds +
           (setup_.program.times_only_the_call ? setup_.language.overhead_seconds() : 0);
}

Budget Slot::budget(const engine::Request& request, bool is_worker) const {
    const bool is_final = request.mode == engine::Mode::final;
    const double seconds = uncharged_seconds() + request.limits.seconds;
    return {seconds, is_final ? 2 * seconds + 2 : seconds + 1,
            std::min(bytes_in(request.limits.megabytes) + uncharged_bytes(is_worker),
                     machine_bytes() / (is_final ? 1 : setup_.jobs))};
}

Slot::Worker::Worker(Launch launch)
    : process([&] {
          launch.descriptors.resize(4);
          launch.descriptors.insert(launch.descriptors.end(),
                                    {requests.reading.get(), replies.writing.get()});
          return launch;
      }()) {}

engine::Evidence Slot::run_warm(const engine::Request& request) {
    const auto await_reply = [&](double seconds, double wall_seconds) {
        const auto start = std::chrono::steady_clock::now();
        // A worker's CPU time runs on from case to case.
        const Budget quick{std::numeric_limits<double>::infinity(), seconds,
                           budget(request, true).memory_bytes, wall_seconds};
        engine::Evidence evidence{
            worker_->process.wait(quick, streams_, worker_->replies.reading.get()),
            std::chrono::steady_clock::now() - start};
        if (!worker_->process.has_replied()) worker_.reset();
        return evidence;
    };
    double wall_seconds = 10 * request.limits.seconds;
    if (request.patience && !setup_.program.keeps_time)
        wall_seconds =
            request.patience->count() + (worker_ ? 0 : setup_.language.overhead_seconds());
    if (!worker_) {
        worker_ = std::make_unique<Worker>(launch(setup_.program.serve, request));
        if (engine::Evidence start = await_reply(5, 50); !worker_) return start;
    }
    const std::string line = fmt::format("{}\n", fmt::join(request.arguments, " "));
    if (write(worker_->requests.writing.get(), line.data(), line.size()) < 0)
        return {.ending = {Ending::exited, 1}};
    return await_reply(request.limits.seconds, wall_seconds);
}

engine::Evidence Slot::run_ordinary(const engine::Request& request) {
    Launch once = launch(setup_.program.once, request);
    once.command.insert(once.command.end(), request.arguments.begin(), request.arguments.end());
    const Budget allowed = budget(request, false);
    Process process(once);
    Ending ending = process.wait(allowed, streams_);
    // The kernel's own figure starts at our size, which hides a small program's.
    const std::size_t peak_bytes = std::max<std::size_t>(
        process.peak_bytes(), 1024 * std::strtoull(streams_[peak].take().c_str(), nullptr, 10));
    if (peak_bytes > allowed.memory_bytes) ending = {Ending::out_of_memory};
    const bool machine_is_small = machine_bytes() < bytes_in(request.limits.megabytes);
    if (ending.kind == Ending::out_of_memory && machine_is_small) ending.kind = Ending::starved;
    const std::size_t charged_bytes = peak_bytes - std::min(peak_bytes, uncharged_bytes(false));
    // A runtime's start varies by as much as a quick case takes, so its own figure is better.
    const engine::Seconds timed(std::strtod(streams_[clock].take().c_str(), nullptr));
    if (timed > engine::Seconds{} && ending.succeeded()) {
        if (timed.count() > request.limits.seconds) ending = {Ending::out_of_cpu};
        return {ending, timed, {}, charged_bytes};
    }
    const engine::Seconds startup(std::min(process.cpu_seconds(), uncharged_seconds()));
    return {ending, engine::Seconds(process.cpu_seconds()) - startup, startup, charged_bytes};
}

/// Looking for leftover processes costs more than a case, so it is done less and less often.
void Slot::tidy_up() {
    ++runs_;
    if (!std::has_single_bit(runs_) && runs_ % 1024 != 0) return;
    setup_.reaper.kill_daemons();
    if (worker_ && worker_->process.group_size() > setup_.program.worker_processes) {
        worker_.reset();
        may_use_worker_ = setup_.program.once.empty();
    }
}

std::string Slot::in_users_words(const std::string& log) const {
    if (log.empty()) return log;
    const std::string text =
        without_scratch_paths(replaced(log, (working_folder_ / "").string(), ""), setup_.folder);
    const std::string script = setup_.program.script.filename();
    return script.empty() ? text : replaced(text, script, setup_.file);
}

engine::Evidence Slot::run(const engine::Request& request) {
    fill_file(input_for_us_, home_, request.input);
    // Copies, since one of them may be a file that it writes.
    for (const fs::path& file : input_files_) write_file(file, request.input);
    for (const auto& [name, text] : request.files) write_file(working_folder_ / name, text);
    lseek(input_for_solution_.get(), 0, SEEK_SET);  // A worker shares this position.
    engine::Evidence evidence = request.mode == engine::Mode::warm && may_use_worker_
                                    ? run_warm(request)
                                    : run_ordinary(request);
    tidy_up();
    evidence.out = evidence.ending.succeeded() ? streams_[out].take_all() : streams_[out].take();
    evidence.err =
        in_users_words(request.keeps_whole_log ? streams_[err].take_all() : streams_[err].take());
    evidence.returned = streams_[result].take_all();
    evidence.misfit = evidence.returned == "misfit";
    if (const auto& read = setup_.program.read_profile)
        evidence.profile = read(streams_[samples].take_all());
    return evidence;
}

}  // namespace puzzlelab::host
