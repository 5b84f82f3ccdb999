#include "puzzles/lock/text.hpp"

#include <algorithm>

#include "puzzles/lock/labels.hpp"
#include "reading/pasted.hpp"

namespace puzzlelab::lock {
namespace {

Text key_row() {
    return say("a row of the key", "열쇠의 한 줄");
}

Text lock_row() {
    return say("a row of the lock", "자물쇠의 한 줄");
}

Text side_limit() {
    return say("a row of 1 to {} cells, each 0 or 1", "0 또는 1이 1개 이상 {}개 이하인 줄",
               grouped(max_side));
}

std::size_t read_listed_row(Scanner& scanner, std::vector<std::uint8_t>& cells) {
    const std::size_t start = cells.size();
    return read_list(scanner, [&] {
        const Token cell = scanner.next();
        if (!cell.is_digit() || cell.value > 1) scanner.fail(cell, say("0 or 1", "0 또는 1"));
        if (cells.size() - start == max_side) scanner.fail(cell, side_limit());
        cells.push_back(static_cast<std::uint8_t>(cell.value));
    });
}

Grid read_listed_grid(Scanner& scanner) {
    const char* const start = scanner.peek().text.data();
    std::vector<std::uint8_t> cells;
    std::size_t side = 0;
    const std::size_t rows = read_list(scanner, [&] {
        const Token open = scanner.peek();
        if (side > 0 && cells.size() == side * side) {
            scanner.fail(open, say("the end of a {0} x {0} grid", "{0} x {0} 격자의 끝", side));
        }
        const std::size_t length = read_listed_row(scanner, cells);
        if (side == 0) side = length;
        if (length == side && side > 0) return;
        scanner.fail_at(open.text.data(), say("a row of length {}", "길이가 {}인 줄", length),
                        side == 0 ? side_limit()
                                  : say("length {}, like the first", "첫 줄과 같은 길이 {}", side));
    });
    if (rows != side || side == 0) {
        scanner.fail_at(start, say("a grid of {} x {}", "{} x {} 격자", rows, side),
                        say("a square of side 1 or more", "한 변이 1 이상인 정사각형"));
    }
    return {static_cast<int>(side), std::move(cells)};
}

Input read_bracketed(Scanner& scanner) {
    ListFinder finder(scanner);
    std::vector<std::string_view> gaps;  // The text before each grid.
    const auto next_grid = [&](const char* gap_start) {
        finder.find(say("two grids in brackets: the key and the lock",
                        "괄호로 묶은 격자 두 개 (열쇠와 자물쇠)"));
        gaps.emplace_back(gap_start, scanner.peek().text.data());
        Grid grid = read_listed_grid(scanner);
        finder.finish(grid.side());
        return grid;
    };
    Grid first = next_grid(scanner.input().data());
    Grid second = next_grid(scanner.rest().data());
    finder.expect_no_more(say("only two grids", "입력의 끝 (격자는 두 개만 넣을 수 있습니다)"));
    if (labels_put_lock_first(scanner, gaps[0], gaps[1])) std::swap(first, second);
    return {std::move(first), std::move(second)};
}

Grid read_rows(Scanner& scanner, std::size_t side, Text (*what)()) {
    std::vector<std::uint8_t> cells;
    cells.reserve(std::min(side * side, scanner.rest().size()));
    for (std::size_t row = 0; row < side; ++row) scanner.bit_row(cells, side, what);
    return {static_cast<int>(side), std::move(cells)};
}

/// How many 0s and 1s the next line starts with.
std::size_t skip_cells(Scanner& scanner) {
    std::vector<std::uint8_t> cells;
    return scanner.digits(cells, 1, max_side);
}

/// Rows with no declared side: the first row sets it.
Grid read_block(Scanner& scanner, Text (*what)()) {
    Scanner ahead = scanner;
    const std::size_t side = skip_cells(ahead);
    if (side == 0 || !ahead.peek().starts_line()) scanner.fail(ahead.peek(), side_limit());
    return read_rows(scanner, side, what);
}

/// Whether the first line is `M N`. "1 1" might be the top row of a 2 x 2 key instead.
bool starts_with_sides(Scanner ahead) {
    const Token key_side = ahead.next();
    const Token lock_side = ahead.next();
    if (lock_side.starts_line()) return false;
    if (key_side.value > 1 || lock_side.value > 1) return true;
    return ahead.peek().starts_line() && skip_cells(ahead) != 2;
}

Input read_plain(Scanner& scanner) {
    const auto key_side =
        scanner.number(1, max_side, [] { return say("the key's side", "열쇠 한 변의 길이"); });
    const auto lock_side =
        scanner.number(1, max_side, [] { return say("the lock's side", "자물쇠 한 변의 길이"); });
    Grid key = read_rows(scanner, key_side, key_row);
    return {std::move(key), read_rows(scanner, lock_side, lock_row)};
}

Input read_blocks(Scanner& scanner) {
    Grid key = read_block(scanner, key_row);
    if (scanner.peek().line_ends < 2) {
        scanner.fail(scanner.peek(),
                     say("a blank line after the {0} x {0} key, then the lock",
                         "{0} x {0} 열쇠 다음에 빈 줄, 그다음에 자물쇠", key.side()));
    }
    return {std::move(key), read_block(scanner, lock_row)};
}

}  // namespace

Input read(std::string_view text) {
    Scanner scanner = scan_below_titles(text);
    if (has_brackets(scanner)) return read_bracketed(scanner);
    const std::string_view titles = scanner.passed();
    const bool plain = starts_with_sides(scanner);
    Input input = plain ? read_plain(scanner) : read_blocks(scanner);
    scanner.expect_end();
    if (!plain && labels_put_lock_first(scanner, titles, "\n")) std::swap(input.key, input.lock);
    return input;
}

std::string write(const Input& input) {
    std::string text = fmt::format("{} {}\n", input.key.side(), input.lock.side());
    for (const Grid* grid : {&input.key, &input.lock}) {
        int written = 0;
        for (const std::uint8_t cell : grid->cells()) {
            text += {static_cast<char>('0' + cell), ++written % grid->side() == 0 ? '\n' : ' '};
        }
    }
    return text;
}

}  // namespace puzzlelab::lock
