// Every possible curve: one that fits marks exactly the reference's points, and any other is
// refused at the reference's first point outside. A mismatch prints its input on stdout.
#include <cstring>

#include "../support/inputs.h"
#include "../support/solver.h"

constexpr int expected_fitting = 359'568;
constexpr int expected_refused = 89'276;

// Returns whether the curve fits.
bool check(const reference::Curve& curve) {
    Grid marked{};
    const std::optional<Point> refused_at =
        mark({{curve.x, curve.y}, curve.direction, curve.generation}, marked);

    const std::vector<reference::Point> points = reference::points_of(curve);
    const auto outside = std::find_if_not(points.begin(), points.end(), reference::on_grid);
    const bool fits = outside == points.end();
    bool agrees = false;
    if (fits) {
        Grid expected{};
        for (const auto [x, y] : points) expected.at(y).at(x) = true;
        agrees = !refused_at && std::memcmp(&marked, &expected, sizeof(Grid)) == 0;
    } else {
        agrees = refused_at && refused_at->x == outside->x && refused_at->y == outside->y;
    }
    if (agrees) return fits;
    std::fprintf(stderr, "not %s as by the reference:\n", fits ? "marked" : "refused");
    std::fputs(text_of({curve}).c_str(), stdout);
    std::exit(EXIT_FAILURE);
}

int main() {
    int fitting = 0;
    int refused = 0;
    for (int generation = 0; generation <= reference::max_generation; ++generation) {
        for (int direction = 0; direction <= reference::max_direction; ++direction) {
            for (int y = 0; y <= reference::max_coordinate; ++y) {
                for (int x = 0; x <= reference::max_coordinate; ++x) {
                    ++(check({x, y, direction, generation}) ? fitting : refused);
                }
            }
        }
    }
    std::printf("%d curves fit (expected %d), %d are refused (expected %d)\n", fitting,
                expected_fitting, refused, expected_refused);
    return fitting == expected_fitting && refused == expected_refused ? EXIT_SUCCESS : EXIT_FAILURE;
}
