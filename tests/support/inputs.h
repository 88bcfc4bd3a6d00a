// Legal inputs for the checks and the search: made at random, and written as text.
#pragma once

#include <random>
#include <string>

#include "reference.h"

// A number from low to high. The seed is fixed, and the sequence is the same on every system.
inline int random_between(int low, int high) {
    constexpr unsigned seed = 15685;
    static std::mt19937 engine(seed);
    return low + static_cast<int>(engine() % static_cast<unsigned>(high - low + 1));
}

inline bool one_in(int times) { return random_between(1, times) == 1; }

template <typename Item>
Item one_of(std::initializer_list<Item> items) {
    return items.begin()[random_between(0, static_cast<int>(items.size()) - 1)];
}

// A curve that sticks out is pushed back until it just touches the border.
inline reference::Curve pushed_onto_grid(reference::Curve curve) {
    const auto [low, high] = reference::span_of(reference::points_of(curve));
    curve.x += std::max(-low.x, 0) - std::max(high.x - reference::max_coordinate, 0);
    curve.y += std::max(-low.y, 0) - std::max(high.y - reference::max_coordinate, 0);
    return curve;
}

// Uniform inputs hide most mistakes, so most of these crowd small curves round one centre. Starts
// wrap round the grid: a centre on an edge crowds the opposite edge too, and one in a corner all
// four.
inline reference::Input random_input() {
    using namespace reference;
    constexpr int side = max_coordinate + 1, crowded = 2, few = 6, small = 2;
    const bool is_full_size = one_in(8);
    const int count = is_full_size ? max_curves : random_between(1, one_of({few, max_curves}));
    const int spread = is_full_size ? side / 2 : crowded;
    const int lowest = is_full_size ? one_of({0, max_generation}) : 0;
    const int highest = is_full_size ? max_generation : one_of({small, max_generation});
    const Point centre{one_of({0, random_between(0, max_coordinate)}),
                       one_of({0, random_between(0, max_coordinate)})};
    const auto near = [&](int at) { return (at + side + random_between(-spread, spread)) % side; };
    Input input;
    for (int i = 0; i < count; ++i) {
        Curve curve{near(centre.x), near(centre.y), random_between(0, max_direction),
                    random_between(lowest, highest)};
        if (i > 0 && one_in(4)) {
            const Curve& earlier = input[random_between(0, i - 1)];
            curve = {earlier.x, earlier.y, one_of({earlier.direction, curve.direction}),
                     curve.generation};
        }
        input.push_back(pushed_onto_grid(curve));
    }
    return input;
}

inline std::string text_of(const reference::Input& input) {
    std::string text = std::to_string(input.size()) + "\n";
    for (const auto [x, y, direction, generation] : input) {
        for (const int number : {x, y, direction, generation}) text += std::to_string(number) + " ";
        text.back() = '\n';
    }
    return text;
}
