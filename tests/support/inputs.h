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

// Where the curves of one input start, and how large most of them are.
struct Crowd {
    int curve_count, spread, lowest_generation, highest_generation;
};

// Uniform inputs hide most mistakes, so only one in eight is spread over the grid at full size.
inline Crowd random_crowd() {
    using namespace reference;
    constexpr int few_curves = 6, low_generation = 2;
    if (one_in(8)) return {max_curves, max_coordinate, one_of({0, max_generation}), max_generation};
    return {random_between(1, one_of({few_curves, max_curves})), random_between(1, 2), 0,
            one_of({low_generation, max_generation})};
}

// The starts lie near one centre, modulo 101, to expose a solution that wraps around from one edge
// to the opposite one. Some curves share a start, and some are huge among small ones.
inline reference::Input random_input() {
    using namespace reference;
    constexpr int side = max_coordinate + 1;
    const Crowd crowd = random_crowd();
    const Point anywhere{random_between(0, max_coordinate), random_between(0, max_coordinate)};
    const Point centre =
        one_of<Point>({{0, 0}, {0, 0}, {anywhere.x, 0}, {0, anywhere.y}, anywhere});
    const auto around = [&](int at) {
        return (at + side + random_between(-crowd.spread, crowd.spread)) % side;
    };
    Input input;
    for (int i = 0; i < crowd.curve_count; ++i) {
        Curve curve{around(centre.x), around(centre.y), random_between(0, max_direction),
                    random_between(crowd.lowest_generation, crowd.highest_generation)};
        if (one_in(16)) curve.generation = max_generation;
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
