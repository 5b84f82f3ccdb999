#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p84021 {

Facts facts() {
    return {
        .title = "fill the gaps with pieces",
        .korean_title = "퍼즐 조각 채우기",
        .level = 3,
        .idea = say(
            "Give each gap and each piece one name: the least of its four turns, moved to the corner. Then match equal names.",
            "빈칸과 조각마다, 네 방향으로 돌려 구석에 붙인 모양 중 가장 작은 것을 대표로 삼아 같은 것끼리 짝짓습니다."),
        .cost = "O(n² log n)",
        .trap = say("A piece may be turned but not flipped, and is used only once.",
                    "조각은 돌릴 수 있지만 뒤집을 수 없고, 한 번만 쓸 수 있습니다."),
        .parameters = {"game_board", "table"},
        .examples = {"[[1,1,0,0,1,0],[0,0,1,0,1,0],[0,1,1,0,0,1],[1,1,0,1,1,1],[1,0,0,0,1,0],"
                     "[0,1,1,1,0,0]] [[1,0,0,1,1,0],[1,0,1,0,1,0],[0,1,1,0,1,1],[0,0,1,0,0,0],"
                     "[1,1,0,1,1,0],[0,1,0,0,0,0]] -> 14",
                     "[[0,0,0],[1,1,0],[1,1,1]] [[1,1,1],[1,0,0],[0,0,0]] -> 0"},
        .small_size = 7};
}

using Shape = std::vector<std::pair<int, int>>;

/// Takes it off the grid.
Shape take_shape(Grid& grid, int row, int column, int kind) {
    Shape cells{{row, column}};
    grid[row][column] = 1 - kind;
    for (int i = 0; i < len(cells); ++i) {
        for (const auto& [down, right] : four_steps) {
            const int r = cells[i].first + down;
            const int c = cells[i].second + right;
            if (!is_inside(grid, r, c) || grid[r][c] != kind) continue;
            grid[r][c] = 1 - kind;
            cells.emplace_back(r, c);
        }
    }
    return cells;
}

std::vector<Shape> shapes_of(Grid grid, int kind) {
    std::vector<Shape> shapes;
    for (int row = 0; row < len(grid); ++row) {
        for (int column = 0; column < len(grid); ++column) {
            if (grid[row][column] == kind) shapes.push_back(take_shape(grid, row, column, kind));
        }
    }
    return shapes;
}

void limit_shapes(Bounds& in, Grid& grid, int kind) {
    constexpr int most_cells = 6;
    for (bool was_cut = in.is_drawing(); std::exchange(was_cut, false);) {
        for (const Shape& shape : shapes_of(grid, kind)) {
            for (int i = most_cells; i < len(shape); i += most_cells, was_cut = true)
                grid[shape[i].first][shape[i].second] = 1 - kind;
        }
    }
    const std::vector<Shape> shapes = shapes_of(grid, kind);
    in.require(
        grid,
        !shapes.empty() &&
            std::ranges::all_of(shapes, [](const Shape& each) { return len(each) <= most_cells; }),
        "it must have shapes, each of 1 to 6 cells",
        "1칸 이상 6칸 이하인 모양이 하나 이상 있어야 합니다");
}

void limits(Bounds& in, Grid& game_board, Grid& table) {
    const int side = in.length(game_board, {3, 50});
    in.grid(game_board, side, side, {0, 1});
    limit_shapes(in, game_board, 0);
    in.grid(table, side, side, {0, 1});
    if (in.plants(50)) {
        const bool is_flipped = in.plants(45);
        for (int i = 0; i < side * side; ++i)
            table[i % side][is_flipped ? i / side : side - 1 - i / side] =
                1 - game_board[i / side][i % side];
    }
    limit_shapes(in, table, 1);
}

Shape name_of(Shape shape) {
    std::set<Shape> turns;
    for (int i = 0; i < 4; ++i) {
        for (auto& cell : shape) cell = {cell.second, -cell.first};
        Shape moved = sorted(shape);
        for (const auto [first_row, first_column] = moved[0]; auto& [row, column] : moved) {
            row -= first_row;
            column -= first_column;
        }
        turns.insert(moved);
    }
    return *turns.begin();
}

int solution(const Grid& game_board, const Grid& table) {
    std::map<Shape, int> pieces;
    for (const Shape& piece : shapes_of(table, 1)) ++pieces[name_of(piece)];
    int filled = 0;
    for (const Shape& gap : shapes_of(game_board, 0))
        filled += pieces[name_of(gap)]-- > 0 ? len(gap) : 0;
    return filled;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p84021
