// Legal inputs for the checks: made at random, read from a case, and written as text.
#pragma once

#include <istream>
#include <optional>
#include <random>
#include <string>

#include "reference.h"

// A number from low to high. The seed is fixed, and the sequence is the same on every system.
inline int random_between(int low, int high) {
    constexpr unsigned seed = 15685;
    static std::mt19937 engine(seed);
    return low + static_cast<int>(engine() % static_cast<unsigned>(high - low + 1));
}

// Two times in three, within a few points of a border.
inline int random_coordinate() {
    constexpr int near = 4;
    const int side = random_between(0, 2);
    if (side == 0) return random_between(0, near);
    if (side == 1) return reference::max_coordinate - random_between(0, near);
    return random_between(0, reference::max_coordinate);
}

inline reference::Input random_input() {
    const std::size_t curve_count = random_between(1, reference::max_curves);
    reference::Input input;
    while (input.size() < curve_count) {
        const reference::Curve curve{random_coordinate(), random_coordinate(),
                                     random_between(0, reference::max_direction),
                                     random_between(0, reference::max_generation)};
        if (reference::is_legal(curve)) input.push_back(curve);
    }
    return input;
}

// Nothing, unless the stream holds one legal judge input and no more.
inline std::optional<reference::Input> read_legal_input(std::istream& stream) {
    int count = 0;
    if (!(stream >> count) || count < 1 || count > reference::max_curves) return std::nullopt;
    reference::Input input(count);
    for (reference::Curve& curve : input) {
        stream >> curve.x >> curve.y >> curve.direction >> curve.generation;
        if (!stream || !reference::is_legal(curve)) return std::nullopt;
    }
    if (char extra = 0; stream >> extra) return std::nullopt;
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
