// By the reference, each square of the grid is counted in some case, and each pair of d and g
// decides some case's answer: without that pair's curves, the answer is another.
#include <iostream>

#include "../support/cases.h"

constexpr std::size_t all_squares = 10'000;
constexpr int all_pairs = 44;

bool decides(int direction, int generation, const reference::Input& input) {
    reference::Input rest;
    for (const reference::Curve& curve : input) {
        if (curve.direction != direction || curve.generation != generation) rest.push_back(curve);
    }
    return rest.size() < input.size() && reference::answer(rest) != reference::answer(input);
}

int main() try {
    std::vector<reference::Input> cases;
    std::set<reference::Point> squares;
    for (const std::string& name : read_ladder()) {
        cases.push_back(read_case(name));
        const auto counted = reference::squares_in(reference::covered_by(cases.back()));
        squares.insert(counted.begin(), counted.end());
    }
    int pairs = 0;
    for (int direction = 0; direction <= reference::max_direction; ++direction) {
        for (int generation = 0; generation <= reference::max_generation; ++generation) {
            pairs += std::any_of(cases.begin(), cases.end(), [&](const reference::Input& input) {
                return decides(direction, generation, input);
            });
        }
    }
    std::cout << squares.size() << " of " << all_squares << " squares are counted, and " << pairs
              << " of " << all_pairs << " pairs decide an answer\n";
    return squares.size() == all_squares && pairs == all_pairs ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& cause) {
    std::cout << "cannot read a case: " << cause.what() << '\n';
    return EXIT_FAILURE;
}
