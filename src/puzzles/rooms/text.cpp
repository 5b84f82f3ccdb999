#include "puzzles/rooms/text.hpp"

#include <algorithm>

#include "reading/pasted.hpp"

namespace puzzlelab::rooms {
namespace {

Text an_arrow() {
    return say("an arrow, one digit from 0 to 7", "방향 (0부터 7까지의 숫자 하나)");
}

void require_room(const Scanner& scanner, const Walk& walk, const Token& arrows) {
    if (arrows.text.size() <= max_arrows - walk.size()) return;
    scanner.fail(arrows, say("at most {} arrows", "방향 {}개 이하", grouped(max_arrows)));
}

void read_arrow(Scanner& scanner, Walk& walk) {
    const Token token = scanner.next();
    if (!token.is_digit() || token.value >= directions) scanner.fail(token, an_arrow());
    require_room(scanner, walk, token);
    walk.push_back(static_cast<Arrow>(token.value));
}

Walk read_bracketed(Scanner& scanner) {
    Walk walk;
    ListFinder finder(scanner);
    finder.find(say("a list of arrows, such as [0, 2, 5]", "[0, 2, 5] 같은 방향 목록"));
    finder.finish(read_list(scanner, [&] { read_arrow(scanner, walk); }));
    finder.expect_no_more(
        say("only one list of arrows", "입력의 끝 (방향 목록은 하나만 넣을 수 있습니다)"));
    return walk;
}

bool at_number(const Scanner& scanner) {
    return scanner.peek().kind == Token::number;
}

/// Reads a line of arrows, and the next one too if a comma ends it.
void read_line(Scanner& scanner, Walk& walk) {
    Scanner ahead = scanner;
    const Token first = ahead.next();
    if (first.kind == Token::number && first.text.size() > 1 && ahead.peek().starts_line()) {
        require_room(scanner, walk, first);
        if (scanner.digits(walk, directions - 1, first.text.size()) > 0) return;
    }
    for (bool more = true, starting = true; more; starting = false) {
        read_arrow(scanner, walk);
        if (starting) scanner.take_spaced_digits(walk, directions - 1, max_arrows - walk.size());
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

Walk read_counted(Scanner& scanner) {
    const Token declared = scanner.peek();
    const auto count = static_cast<std::size_t>(
        scanner.number(0, max_arrows, [] { return say("the number of arrows", "방향의 개수"); }));
    Walk walk;
    walk.reserve(std::min(count, scanner.rest().size()));
    while (at_number(scanner)) read_line(scanner, walk);
    scanner.expect_end();
    if (walk.size() != count) {
        scanner.fail(declared, say("{}, the number of arrows below", "아래에 있는 방향의 개수인 {}",
                                   walk.size()));
    }
    return walk;
}

Walk read_bare(Scanner& scanner) {
    Walk walk;
    read_line(scanner, walk);
    // Several lines of several digits are more likely two walks, or another puzzle.
    for (const bool one_a_line = walk.size() == 1; one_a_line && at_number(scanner);) {
        read_arrow(scanner, walk);
        if (!scanner.peek().starts_line()) {
            scanner.fail(scanner.peek(),
                         say("one arrow a line, as above", "윗줄처럼 한 줄에 방향 하나"));
        }
    }
    scanner.expect_end();
    return walk;
}

}  // namespace

Walk read(std::string_view text) {
    Scanner scanner = scan_below_titles(text);
    if (starts_with_count(scanner)) return read_counted(scanner);
    return has_brackets(scanner) ? read_bracketed(scanner) : read_bare(scanner);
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
