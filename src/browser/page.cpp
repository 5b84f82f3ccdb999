#include "browser/page.hpp"

#include <cstdlib>
#include <memory>

#include "browser/program.hpp"

// In web/bridge.js. Asyncify suspends the engine while it waits. The answer is the caller's to
// free.
extern "C" char* puzzlelab_ask(const char* question);

namespace puzzlelab::browser {
namespace {

engine::Seconds now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

}  // namespace

json ask(const char* verb, json question) {
    question["verb"] = verb;
    const std::unique_ptr<char, void (*)(void*)> text(
        puzzlelab_ask(question.dump(-1, ' ', false, json::error_handler_t::replace).c_str()),
        std::free);
    json answer = json::parse(text.get());
    if (answer.contains("stopped")) throw Stopped();
    return answer;
}

json in_both(const Text& text) {
    return in_both([&](Language language) { return text.in(language); });
}

engine::Machine this_browser() {
    const auto run_tasks = [](std::size_t count, const engine::Machine::Task& task) {
        for (std::size_t i = 0; i < count; ++i) {
            if (!task(i)) return i + 1;
        }
        return count;
    };
    const auto show_status = [](const Text& text) { ask("show", {{"status", in_both(text)}}); };
    // One runs at a time, but counting two keeps a pass as short as on a laptop.
    return {.build = build_in_page,
            .now = now,
            .run_tasks = run_tasks,
            .jobs = 2,
            .tells_cpu_time = false,
            .slowness = 2,
            .show_status = show_status};
}

}  // namespace puzzlelab::browser
