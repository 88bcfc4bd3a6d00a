// The inputs that stress.sh tries: random ones, then smaller versions of one that fails.
#pragma once

#include "inputs.h"

// Generations rise over the first inputs, so that a common mistake is caught on short curves.
inline std::vector<reference::Input> random_inputs(int count) {
    constexpr int inputs_per_generation = 3;
    std::vector<reference::Input> inputs;
    for (int i = 0; i < count; ++i) {
        inputs.push_back(random_input());
        const int highest = 1 + i / inputs_per_generation;
        for (auto& curve : inputs.back()) curve.generation = std::min(curve.generation, highest);
    }
    return inputs;
}

// Bold cuts keep down the number of failing runs, which are the slow ones when the fault is a hang.
// A lower generation is a prefix of the curve, so it stays on the grid.
inline std::vector<reference::Input> smaller_versions(const reference::Input& input) {
    const int count = static_cast<int>(input.size());
    std::vector<reference::Input> versions;
    for (int i = 0; i < count && count > 2; ++i) versions.push_back({input[i]});
    for (int length = count; length > 0; length /= 2) {
        for (int first = 0; first + length <= count; first += length) {
            reference::Input fewer = input, flattened = input;
            fewer.erase(fewer.begin() + first, fewer.begin() + first + length);
            for (int i = first; i < first + length; ++i) flattened[i].generation = 0;
            if (!fewer.empty()) versions.push_back(fewer);
            if (text_of(flattened) != text_of(input)) versions.push_back(flattened);
        }
    }
    for (int i = 0; i < count; ++i) {
        for (int generation = 1; generation < input[i].generation; ++generation) {
            versions.push_back(input);
            versions.back()[i].generation = generation;
        }
    }
    return versions;
}
