// The only file that knows CLI11, which is slow to compile.
#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include "cli/console.hpp"
#include "core/error.hpp"

namespace puzzlelab::cli {
namespace {

class CommandLine {
public:
    explicit CommandLine(Language language)
        : language_(language),
          app_(
              in(say(
                  "Solves, explains and checks three coding-test puzzles: gears, rooms and lock.",
                  "코딩 테스트 문제 톱니바퀴, 방의 개수, 자물쇠와 열쇠를 풀고, 설명하고, 내 풀이의 반례를 찾습니다.")),
              "puzzlelab") {
        app_.set_help_flag("-h,--help", in(say("Show this help", "도움말을 보여 줍니다")));
        app_.set_version_flag("--version", "puzzlelab " PUZZLELAB_VERSION,
                              in(say("Show the version", "버전을 보여 줍니다")));
        app_.require_subcommand(0, 1);
        add_language(app_);
        add_list();
        add_solve();
        app_.footer(in(say("Examples:", "예시:")) + examples_);
    }

    ExitCode run(int argc, const char* const* argv) {
        try {
            app_.parse(argc, argv);
            if (app_.get_subcommands().empty()) {
                throw UserError(
                    say("give a verb.\n\n{}", "할 일을 지정하세요.\n\n{}", app_.help()));
            }
        } catch (const CLI::CallForVersion& version) {
            print(std::string(version.what()) + "\n");
        } catch (const CLI::CallForHelp&) {
            print(app_.help());
        } catch (const CLI::ParseError& error) {
            const std::string verb =
                app_.get_subcommands().empty() ? "" : app_.get_subcommands()[0]->get_name() + " ";
            throw UserError(say("{}\nSee 'puzzlelab {}--help'.",
                                "명령이 올바르지 않습니다: {}\n'puzzlelab {}--help'를 참고하세요.",
                                printable_line(error.what()), verb));
        }
        return exit_code_;
    }

private:
    [[nodiscard]] std::string in(const Text& text) const { return text.in(language_); }

    void add_language(CLI::App& app) {
        app.add_option("--lang")
            ->description(in(say("Language of messages; default: the locale's",
                                 "메시지의 언어 (기본값: 로캘을 따름)")))
            ->check(CLI::IsMember({"en", "ko"}));
    }

    CLI::App& add_verb(const std::string& name, const Text& purpose, const std::string& example) {
        CLI::App& verb = *app_.add_subcommand(name, in(purpose));
        const std::string line = "\n  puzzlelab " + name + example;
        verb.footer(in(say("Example:", "예시:")) + line);
        examples_ += line;
        add_language(verb);
        return verb;
    }

    void add_problem(CLI::App& verb, std::string& problem) {
        verb.add_option(
                "PROBLEM", problem,
                in(say("A name from 'puzzlelab list'", "'puzzlelab list'에 나오는 문제 이름")))
            ->required();
    }

    CLI::Option* add_input_text(CLI::App& verb, std::optional<std::string>& text,
                                const Text& help) {
        return verb.add_option_function<std::string>(
            "--input", [&](const std::string& given) { text = given; }, in(help));
    }

    void add_input(CLI::App& verb, InputSource& input) {
        CLI::Option* const file = verb.add_option(
            "FILE", input.file,
            in(say("The input; default: standard input", "입력 파일 (기본값: 표준 입력)")));
        add_input_text(
            verb, input.text,
            say("The input itself, in place of a file", "파일 대신 입력을 직접 적습니다"))
            ->excludes(file);
    }

    void add_list() {
        add_verb("list", say("Show the problems and their names", "문제와 그 이름을 보여 줍니다"),
                 "")
            .callback([this] { list(language_); });
    }

    void add_solve() {
        CLI::App& verb = add_verb("solve", say("Print the right answer", "정답을 출력합니다"),
                                  " rooms --input '[0, 2, 5]'");
        add_problem(verb, solve_.problem);
        add_input(verb, solve_.input);
        verb.add_flag("--json", solve_.json,
                      in(say("Print the answer and its evidence as JSON",
                             "정답과 근거를 JSON으로 출력합니다")));
        verb.add_flag("--judge-limits", solve_.judge_limits,
                      in(say("Refuse input outside the judge's limits",
                             "채점 사이트의 제한을 벗어난 입력을 거부합니다")));
        verb.callback([this] { solve(solve_, language_); });
    }

    Language language_;
    CLI::App app_;
    std::string examples_;
    ExitCode exit_code_ = done;
    SolveCall solve_;
};

}  // namespace

Language chosen_language(int argc, const char* const* argv) {
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    std::string code;
    app.add_option("--lang", code)->expected(0, 1)->take_last();
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError&) {
        code.clear();  // The full parse will say what is wrong.
    }
    if (code.empty()) return locale_language();
    return code == "ko" ? Language::korean : Language::english;
}

ExitCode run_verb(int argc, const char* const* argv, Language language) {
    return CommandLine(language).run(argc, argv);
}

}  // namespace puzzlelab::cli
