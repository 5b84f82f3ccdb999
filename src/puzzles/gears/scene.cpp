#include "puzzles/gears/scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace puzzlelab::gears {
namespace {

constexpr int body_radius = 41;
constexpr int tip_radius = 68;
constexpr int letter_radius = 55;
constexpr int pitch = 2 * tip_radius + 2;
constexpr int gap_width = 36;
constexpr int columns_per_gear = 14;

/// `out` from the centre, `teeth_round` clockwise from the top, then `aside` to the right of that.
Spot around(Spot centre, double teeth_round, double out, double aside = 0) {
    const double angle = teeth_round * 2 * std::numbers::pi / teeth;
    return centre +
           Spot{static_cast<int>(std::lround(out * std::sin(angle) + aside * std::cos(angle))),
                static_cast<int>(std::lround(aside * std::sin(angle) - out * std::cos(angle)))};
}

Line arc_around(Spot centre, int radius, int direction) {
    Line arc;
    for (int i = -9; i <= 9; ++i) arc.points.push_back(around(centre, direction * i / 3.0, radius));
    return arc;
}

}  // namespace

Scene::Scene(Picture& picture, std::span<const Gear> gears, std::vector<int> shown)
    : picture_(picture), shown_(std::move(shown)) {
    for (const int number : shown_) {
        draw_gear(number, gears[number - 1]);
        if (number == shown_.back() || shown_[slot_of(number) + 1] == number + 1) continue;
        picture_.draw(Role::faint, Label{centre_of(number) + Spot{(pitch + gap_width) / 2, 0},
                                         verbatim("···"), 20});
        picture_.draw(Role::faint, Glyphs{cell_of(number) + Spot{6, 0}, verbatim("...")});
    }
}

int Scene::slot_of(int gear) const {
    return static_cast<int>(std::ranges::find(shown_, gear) - shown_.begin());
}

Spot Scene::centre_of(int gear) const {
    int x = 0;
    for (int slot = 0; slot < slot_of(gear); ++slot) {
        x += pitch + (shown_[slot + 1] == shown_[slot] + 1 ? 0 : gap_width);
    }
    return {x, 0};
}

Circle Scene::place_of_tooth(int gear, int tooth) const {
    return {around(centre_of(gear), tooth, letter_radius - 4), 19};
}

Spot Scene::cell_of(int gear) const {
    return {slot_of(gear) * columns_per_gear, 0};
}

void Scene::draw_gear(int number, Gear gear) {
    constexpr std::array<Spot, teeth> cells{
        {{0, -2}, {3, -1}, {4, 0}, {3, 1}, {0, 2}, {-3, 1}, {-4, 0}, {-3, -1}}};
    const Spot centre = centre_of(number);
    Polygon body;
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const bool south = is_south(gear, tooth);
        const Role role = south ? Role::warm : Role::cool;
        const Text pole = verbatim(south ? "S" : "N");
        const Spot left = around(centre, tooth, body_radius, -14);
        const Spot right = around(centre, tooth, body_radius, 14);
        body.corners.insert(body.corners.end(), {left, right});
        picture_.draw(role, Polygon{{left, around(centre, tooth, tip_radius, -10),
                                     around(centre, tooth, tip_radius, 10), right}});
        picture_.draw(Role::inverse, Label{around(centre, tooth, letter_radius), pole});
        picture_.draw(role, Glyphs{cell_of(number) + cells[tooth], pole});
    }
    picture_.draw(Role::hollow, body);
    const Text name = verbatim(std::to_string(number));
    picture_.draw(Role::ink, Label{centre, name, number < 100 ? 22 : 14});
    picture_.draw(Role::ink, Glyphs{cell_of(number), name, true});
}

void Scene::compare(int gear, bool differ) {
    if (std::ranges::count(shown_, gear) + std::ranges::count(shown_, gear + 1) < 2) return;
    const Spot contact = centre_of(gear) + Spot{pitch / 2, 0};
    const Role role = differ ? Role::good : Role::bad;
    picture_.draw(role, outline(rectangle(contact + Spot{-27, -19}, 54, 38)));
    picture_.draw(role, Label{contact + Spot{0, -34}, verbatim(differ ? "≠" : "="), 22});
    picture_.draw(role, Label{contact + Spot{0, 68},
                              differ ? say("passes", "전달") : say("stops", "멈춤"), 13});
    picture_.draw(role, Glyphs{cell_of(gear) + Spot{6, 0}, verbatim(differ ? "=/=" : "===")});
}

void Scene::show_turning(int gear, int direction) {
    picture_.draw(Role::accent, arc_around(centre_of(gear), 29, direction));
    write_below(
        gear, Role::accent,
        direction > 0 ? say("clockwise", "시계 방향") : say("anticlockwise", "반시계 방향"));
}

void Scene::show_turned(int gear, int direction) {
    picture_.turn({{centre_of(gear), tip_radius}, direction * 360 / teeth});
    write_below(gear, Role::ink, say("turned", "회전함"));
}

Circle Scene::add_button(int gear, int direction) {
    const Circle place{centre_of(gear) + Spot{30 * direction, 106}, 27};
    Polygon face;
    for (int i = 0; i < 3 * teeth; ++i)
        face.corners.push_back(around(place.centre, i / 3.0, place.radius));
    picture_.draw(Role::hollow, face);
    picture_.draw(Role::accent, arc_around(place.centre, 15, direction));
    return place;
}

void Scene::ring_top_tooth(int gear) {
    picture_.draw(Role::good,
                  outline(rectangle(centre_of(gear) + Spot{-18, -tip_radius - 6}, 36, 36)));
}

void Scene::write_above(int gear, Role role, const Text& text) {
    picture_.draw(role, Label{centre_of(gear) + Spot{0, -90}, text, 16});
    picture_.draw(role, Glyphs{cell_of(gear) + Spot{0, -3}, text, true});
}

void Scene::write_below(int gear, Role role, const Text& text) {
    picture_.draw(role, Label{centre_of(gear) + Spot{0, 92}, text});
    picture_.draw(role, Glyphs{cell_of(gear) + Spot{0, 3}, text, true});
}

}  // namespace puzzlelab::gears
