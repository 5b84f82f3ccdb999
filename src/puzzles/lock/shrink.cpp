// A lock input is shorter when it has fewer cells.
#include "puzzles/lock/grids.hpp"
#include "puzzles/lock/parts.hpp"
#include "shrinking/shrinker.hpp"

namespace puzzlelab::lock {
namespace {

using Shrinking = Shrinker<Input>;

struct Cell {
    int row;
    int column;
};

std::vector<Cell> cells_where(const Grid& grid, bool tooth) {
    std::vector<Cell> cells;
    for (int row = 0; row < grid.side(); ++row) {
        for (int column = 0; column < grid.side(); ++column) {
            if (grid.has_tooth(row, column) == tooth) cells.push_back({row, column});
        }
    }
    return cells;
}

/// Removes a cell's whole row and column, unless the grid is as small as the judge allows.
void cut(Grid& grid, Cell cell) {
    if (grid.side() == judge_min_side) return;
    grid = make_grid(grid.side() - 1, [&](int row, int column) {
        return grid.has_tooth(row < cell.row ? row : row + 1,
                              column < cell.column ? column : column + 1);
    });
}

void cut_corner(Grid& grid, int corner) {
    cut(grid, {corner / 2 * (grid.side() - 1), corner % 2 * (grid.side() - 1)});
}

void trim_edges(Shrinking& shrinker) {
    for (int corner = 0; corner < 4; ++corner) {
        shrinker.attempt([&](Input& input) { cut_corner(input.key, corner); });
        shrinker.attempt([&](Input& input) { cut_corner(input.lock, corner); });
        for (int key_corner = 0; key_corner < 4; ++key_corner) {
            shrinker.attempt([&](Input& input) {
                cut_corner(input.key, key_corner);
                cut_corner(input.lock, corner);
            });
        }
    }
}

/// Flips ranges of the key's teeth, or of the lock's holes.
void flip_ranges(Shrinking& shrinker, Grid Input::*grid, bool tooth) {
    shrinker.attempt_ranges(
        [&](const Input& input) {
            return static_cast<int>(cells_where(input.*grid, tooth).size());
        },
        [&](Input& input, int first, int end) {
            const std::vector<Cell> cells = cells_where(input.*grid, tooth);
            for (int i = first; i < end; ++i) {
                (input.*grid).set(cells[i].row, cells[i].column, !tooth);
            }
        });
}

void clear_cells(Shrinking& shrinker) {
    flip_ranges(shrinker, &Input::key, true);
    flip_ranges(shrinker, &Input::lock, false);
}

/// Where the key fits, clears some of its teeth together with the holes that they fill.
void clear_fitting_pairs(Shrinking& shrinker) {
    shrinker.attempt_ranges(
        [](const Input& input) { return static_cast<int>(cells_where(input.lock, false).size()); },
        [](Input& input, int first, int end) {
            const auto at = solve(input.key, input.lock);
            if (!at) return;
            Grid key = input.key.turned(at->turns);
            const std::vector<Cell> holes = cells_where(input.lock, false);
            for (const auto [row, column] : std::span(holes).subspan(first, end - first)) {
                input.lock.set(row, column, true);
                key.set(row - at->row, column - at->column, false);
            }
            input.key = key.turned(-at->turns);
        });
}

/// We cannot know where a wrong solution thinks the key fits, so this tries every pair.
void clear_any_pair(Shrinking& shrinker) {
    for (const Cell hole : cells_where(shrinker.best().lock, false)) {
        for (const Cell tooth : cells_where(shrinker.best().key, true)) {
            const auto clear = [&](Input& input) {
                input.lock.set(hole.row, hole.column, true);
                input.key.set(tooth.row, tooth.column, false);
            };
            if (shrinker.attempt(clear)) break;
        }
    }
}

void cut_inside(Shrinking& shrinker) {
    for (Grid Input::*const grid : {&Input::key, &Input::lock}) {
        for (int row = 0; row < (shrinker.best().*grid).side(); ++row) {
            for (int column = 0; column < (shrinker.best().*grid).side(); ++column) {
                if (shrinker.attempt([&](Input& input) { cut(input.*grid, {row, column}); })) {
                    return;
                }
            }
        }
    }
}

}  // namespace

void shrink(const std::string& input, const StillFails& still_fails) {
    Shrinking shrinker(read(input), write, still_fails);
    shrinker.settle({trim_edges, clear_cells, clear_fitting_pairs, cut_inside, clear_any_pair});
}

Sizes sizes_like(const std::string& input) {
    const Input whole = read(input);
    const auto cropped = [whole](long long side) {
        Input part = whole;
        for (Grid* const grid : {&part.key, &part.lock}) {
            while (grid->side() > std::max<long long>(side, judge_min_side)) cut_corner(*grid, 3);
        }
        return write(part);
    };
    return {whole.lock.side(), cropped, {judge_max_side}};
}

std::optional<std::vector<std::string>> all_shorter(const std::string& input) {
    if (read(input).lock.side() == judge_min_side) return std::vector<std::string>{};
    return std::nullopt;
}

}  // namespace puzzlelab::lock
