#include "puzzles/rooms/text.hpp"

#include <algorithm>

#include "reading/pasted.hpp"

namespace puzzlelab::rooms {
namespace {

/// Takes arrows from a scanner, and passes them on in pieces.
class Arrows {
public:
    Arrows(Scanner& scanner, const Listener& listener, const Progress& progress)
        : scanner_(scanner), listener_(listener), progress_(progress) {}

    [[nodiscard]] std::size_t size() const { return passed_on_ + piece_.size(); }

    void read_one() {
        const Token token = scanner_.next();
        if (!token.is_digit() || token.value >= directions) {
            scanner_.fail(token,
                          say("an arrow, one digit from 0 to 7", "방향 (0부터 7까지의 숫자 하나)"));
        }
        require_room(token);
        piece_.push_back(static_cast<Arrow>(token.value));
        if (piece_.size() >= piece_size) pass_on();
    }

    /// Takes the next token if its digits are all arrows.
    bool take_unspaced() {
        const Token token = scanner_.peek();
        require_room(token);
        return scanner_.digits(piece_, directions - 1, token.text.size()) > 0;
    }

    /// The scanner's shortcut, which may stop anywhere.
    void take_listed() {
        for (;; pass_on()) {
            scanner_.take_listed_digits(piece_, directions - 1,
                                        std::min(piece_size, max_arrows - size()));
            if (piece_.size() < piece_size) return;
        }
    }

    void pass_on() {
        listener_(piece_);
        passed_on_ += piece_.size();
        piece_.clear();
        if (progress_) progress_(scanner_.share_read());
    }

private:
    static constexpr std::size_t piece_size = 1 << 14;

    void require_room(const Token& arrows) const {
        if (arrows.text.size() <= max_arrows - size()) return;
        scanner_.fail(arrows, say("at most {} arrows", "방향 {}개 이하", grouped(max_arrows)));
    }

    Scanner& scanner_;
    const Listener& listener_;
    const Progress& progress_;
    Walk piece_;
    std::size_t passed_on_ = 0;
};

/// Fails at the first token of `text` that is `suspect`, given the tokens after it.
void refuse_second_walk(const Scanner& input, std::string_view text,
                        const std::function<bool(const Token&, Scanner)>& suspect) {
    for (Scanner scanner(text); scanner.peek().kind != Token::end;) {
        const Token token = scanner.next();
        if (!suspect(token, scanner)) continue;
        input.fail(token, say("only one walk, but this could be another",
                              "경로 하나뿐인 입력 (이것도 경로로 읽힐 수 있습니다)"));
    }
}

/// Whether a line holds only digits, and more of them than an answer would.
bool is_bare_walk(const Token& first, Scanner rest) {
    constexpr std::size_t longest_answer = 6;
    if (first.digits() == 0) return false;
    int numbers = 1;
    while (!rest.peek().starts_line()) {
        const Token token = rest.next();
        if (token.kind != Token::comma && token.digits() != 1) return false;
        numbers += static_cast<int>(token.digits());
    }
    return first.digits() == 1 ? numbers > 2
                               : first.kind == Token::number && first.digits() > longest_answer;
}

void read_bracketed(Scanner& scanner, Arrows& walk) {
    ListFinder finder(scanner);
    const std::size_t titles = scanner.passed().size();
    finder.find(say("a list of arrows, such as [0, 2, 5]", "[0, 2, 5] 같은 방향 목록"));
    const std::string_view before = scanner.passed().substr(titles);
    read_list(scanner, [&] {
        walk.read_one();
        walk.take_listed();
    });
    finder.finish(walk.size());
    const std::string_view after = scanner.rest();
    finder.expect_no_more(
        say("only one list of arrows", "입력의 끝 (방향 목록은 하나만 넣을 수 있습니다)"));

    for (const std::string_view text : {before, after}) {
        refuse_second_walk(scanner, text, [&](const Token& token, const Scanner& rest) {
            const bool starts_line = token.starts_line() || token.text.data() == before.data();
            return starts_line && is_bare_walk(token, rest);
        });
    }
    if (walk.size() > 1) return;
    // `[1]` may just number an example. If it is the walk, its answer is 0.
    refuse_second_walk(
        scanner, after.substr(std::min(after.find_first_of("\r\n"), after.size())),
        [](const Token& token, auto) { return token.digits() > 0 && token.text != "0"; });
}

bool at_number(const Scanner& scanner) {
    return scanner.peek().kind == Token::number;
}

/// Reads a line of arrows, and the next one too if a comma ends it.
void read_line(Scanner& scanner, Arrows& walk) {
    Scanner ahead = scanner;
    const Token first = ahead.next();
    const bool unspaced =
        first.kind == Token::number && first.text.size() > 1 && ahead.peek().starts_line();
    if (unspaced && walk.take_unspaced()) return;
    for (bool more = true, starting = true; more; starting = false) {
        walk.read_one();
        if (starting) walk.take_listed();
        const bool comma = scanner.peek().kind == Token::comma;
        if (comma) scanner.next();
        more = !scanner.peek().starts_line() || (comma && at_number(scanner));
    }
}

/// Whether the first line is a count: one number above several arrows, or a 1 above the only one.
bool starts_with_count(Scanner ahead) {
    const Token count = ahead.next();
    const Token first = ahead.next();
    if (count.kind != Token::number || first.kind != Token::number || !first.starts_line()) {
        return false;
    }
    const Token after = ahead.peek();
    const bool cannot_be_arrow = !count.is_digit() || count.value >= directions;
    return cannot_be_arrow || !first.is_digit() || !after.starts_line() ||
           (count.value == 1 && after.kind != Token::number);
}

void read_counted(Scanner& scanner, Arrows& walk) {
    const Token declared = scanner.peek();
    const auto count = static_cast<std::size_t>(
        scanner.number(0, max_arrows, [] { return say("the number of arrows", "방향의 개수"); }));
    while (at_number(scanner)) read_line(scanner, walk);
    scanner.expect_end();
    if (walk.size() != count) {
        scanner.fail(declared, say("{}, the number of arrows below", "아래에 있는 방향의 개수인 {}",
                                   walk.size()));
    }
}

void read_bare(Scanner& scanner, Arrows& walk) {
    const std::string_view titles = scanner.passed();
    const Token first = scanner.peek();
    read_line(scanner, walk);
    // Several lines of several digits are more likely two walks, or another puzzle.
    for (const bool one_a_line = walk.size() == 1; one_a_line && at_number(scanner);) {
        walk.read_one();
        if (!scanner.peek().starts_line()) {
            scanner.fail(scanner.peek(),
                         say("one arrow a line, as above", "윗줄처럼 한 줄에 방향 하나"));
        }
    }
    scanner.expect_end();
    // Below a longer number, a lone one may be its answer.
    if (walk.size() != first.text.size()) return;
    refuse_second_walk(scanner, titles,
                       [&](const Token& token, auto) { return token.digits() > walk.size(); });
}

}  // namespace

std::size_t read(std::string_view text, const Listener& listener, const Progress& progress) {
    Scanner scanner = scan_below_titles(text);
    Arrows walk(scanner, listener, progress);
    const auto read_form = starts_with_count(scanner) ? read_counted
                           : has_brackets(scanner)    ? read_bracketed
                                                      : read_bare;
    read_form(scanner, walk);
    walk.pass_on();
    return walk.size();
}

Walk read(std::string_view text) {
    Walk walk;
    read(text, [&](auto piece) { walk.insert(walk.end(), piece.begin(), piece.end()); }, {});
    return walk;
}

std::optional<Text> doubt(std::string_view text) {
    Scanner scanner = scan_below_titles(text);
    if (starts_with_count(scanner) || has_brackets(scanner)) return std::nullopt;
    const bool title_has_digit =
        scanner.passed().find_first_of("01234567") != std::string_view::npos;
    const Token first = scanner.next();
    if (!first.is_digit() || !scanner.peek().starts_line()) return std::nullopt;

    int below = 0;
    while (below < directions && scanner.next().is_digit()) ++below;
    if (below > 0 && below == first.value) {
        return say(
            "the first number was read as an arrow, not as a count. If it is a count, put the arrows on one line",
            "첫 번째 수를 개수가 아니라 방향으로 읽었습니다. 개수라면 방향을 한 줄에 적으세요");
    }
    if (!title_has_digit) return std::nullopt;
    return say("the number in the title was not read as an arrow",
               "제목 줄의 숫자는 방향으로 읽지 않았습니다");
}

std::string write(const Walk& walk) {
    // A lone "0" would be one arrow.
    if (walk.empty()) return "[]\n";
    std::string text = fmt::format("{}\n", walk.size());
    for (const Arrow arrow : walk) text += {static_cast<char>('0' + arrow), ' '};
    text.back() = '\n';
    return text;
}

}  // namespace puzzlelab::rooms
