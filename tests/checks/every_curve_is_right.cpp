// Every possible curve: one that fits marks exactly the reference's points, and any other is
// refused with the reference's span. A mismatch prints its input on stdout.
#include <cstring>

#include "../support/inputs.h"
#include "../support/solver.h"

constexpr int expected_tried = 448'844;
constexpr int expected_fitting = 359'568;

void require(bool holds, const char* fault, const reference::Curve& curve) {
    if (holds) return;
    std::fprintf(stderr, "%s, for:\n", fault);
    std::fputs(text_of({curve}).c_str(), stdout);
    std::exit(EXIT_FAILURE);
}

// Returns whether the curve fits.
bool check(const reference::Curve& curve) {
    const Curve solver_curve{curve.x, curve.y, curve.direction, curve.generation};
    const std::vector<reference::Point> points = reference::points_of(curve);
    const auto [low, high] = reference::span_of(points);
    const Box box = box_of(solver_curve);
    require(box.left == low.x && box.top == low.y && box.right == high.x && box.bottom == high.y,
            "the span is not the reference's", curve);
    const bool is_legal = std::all_of(points.begin(), points.end(), reference::on_grid);
    require(fits(box) == is_legal, is_legal ? "wrongly refused" : "wrongly accepted", curve);
    if (!is_legal) return false;

    Grid marked{};
    Grid expected{};
    mark(solver_curve, marked);
    for (const auto [x, y] : points) expected[y][x] = true;
    require(std::memcmp(marked, expected, sizeof(Grid)) == 0, "wrong points are marked", curve);
    return true;
}

int main() {
    int fitting = 0;
    int tried = 0;
    for (int generation = 0; generation <= reference::max_generation; ++generation) {
        for (int direction = 0; direction <= reference::max_direction; ++direction) {
            for (int y = 0; y <= reference::max_coordinate; ++y) {
                for (int x = 0; x <= reference::max_coordinate; ++x) {
                    if (check({x, y, direction, generation})) ++fitting;
                    ++tried;
                }
            }
        }
    }
    std::printf("%d of %d curves fit\n", fitting, tried);
    return fitting == expected_fitting && tried == expected_tried ? EXIT_SUCCESS : EXIT_FAILURE;
}
