// The solver's count against the reference's, on random inputs and on random grids.
// A mismatch prints its input on stdout; a grid that no input made is printed as a picture.
#include "../support/inputs.h"
#include "../support/solver.h"

constexpr int input_count = 3000;
constexpr int all_squares = 10'000;
constexpr int full_percent = 100;

bool agrees(int counted, int expected) {
    if (counted != expected) std::fprintf(stderr, "counted %d, not %d, in:\n", counted, expected);
    return counted == expected;
}

bool check_input(const reference::Input& input) {
    Input curves{};
    for (const auto [x, y, direction, generation] : input) {
        curves.curves[curves.curve_count++] = {x, y, direction, generation};
    }
    if (agrees(solve(curves), reference::answer(input))) return true;
    std::fputs(text_of(input).c_str(), stdout);
    return false;
}

bool check_grid(int percent_marked) {
    Grid grid{};
    std::set<reference::Point> covered;
    std::string picture;
    for (int y = 0; y <= reference::max_coordinate; ++y) {
        for (int x = 0; x <= reference::max_coordinate; ++x) {
            const bool marked = random_between(1, full_percent) <= percent_marked;
            grid[y][x] = marked;
            if (marked) covered.insert({x, y});
            picture += marked ? '#' : '.';
        }
        picture += '\n';
    }
    const int counted = count_squares(grid);
    if (agrees(counted, static_cast<int>(reference::squares_in(covered).size())) &&
        (percent_marked > 0 || agrees(counted, 0)) &&
        (percent_marked < full_percent || agrees(counted, all_squares))) {
        return true;
    }
    std::fputs(picture.c_str(), stdout);
    return false;
}

int main() {
    for (int i = 0; i < input_count; ++i) {
        if (!check_input(random_input())) return EXIT_FAILURE;
    }
    for (int percent = 0; percent <= full_percent; ++percent) {
        if (!check_grid(percent)) return EXIT_FAILURE;
    }
    std::printf("%d inputs and %d grids agree\n", input_count, full_percent + 1);
}
