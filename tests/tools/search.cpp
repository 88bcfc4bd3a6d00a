// dragon-search: lists the inputs that stress.sh tries, one to a line, as TEXT=ANSWER.
// Usage: dragon-search COUNT      that many random inputs
//        dragon-search < INPUT    smaller versions of the input, the boldest cuts first
#include <iostream>

#include "../support/inputs.h"
#include "../support/strict_reader.h"

void list(const reference::Input& input) {
    for (const char c : text_of(input)) std::cout << (c == '\n' ? "\\n" : std::string(1, c));
    std::cout << '=' << reference::answer(input) << '\n';
}

// Generations rise over the first inputs, so that a common mistake is caught on short curves.
void list_random(int count) {
    constexpr int inputs_per_generation = 3;
    for (int i = 0; i < count; ++i) {
        reference::Input input = random_input();
        const int highest = 1 + i / inputs_per_generation;
        for (auto& curve : input) curve.generation = std::min(curve.generation, highest);
        list(input);
    }
}

// Bold cuts keep down the number of failing runs, which are the slow ones when the fault is a hang.
// A lower generation is a prefix of the curve, so it stays on the grid.
void list_smaller(const reference::Input& input) {
    const int count = static_cast<int>(input.size());
    for (int i = 0; i < count && count > 2; ++i) list({input[i]});
    for (int length = count; length > 0; length /= 2) {
        for (int first = 0; first + length <= count; first += length) {
            reference::Input fewer = input, flattened = input;
            fewer.erase(fewer.begin() + first, fewer.begin() + first + length);
            for (int i = first; i < first + length; ++i) flattened[i].generation = 0;
            if (!fewer.empty()) list(fewer);
            if (text_of(flattened) != text_of(input)) list(flattened);
        }
    }
    for (int i = 0; i < count; ++i) {
        for (int generation = 1; generation < input[i].generation; ++generation) {
            reference::Input one_lower = input;
            one_lower[i].generation = generation;
            list(one_lower);
        }
    }
}

int main(int argc, char** argv) try {
    if (argc > 1) list_random(std::stoi(argv[1]));
    if (argc == 1) list_smaller(read_legal_input(std::cin));
} catch (const std::exception& cause) {
    std::cerr << "dragon-search: " << cause.what() << '\n';
    return EXIT_FAILURE;
}
