// dragon-search: lists the inputs that stress.sh tries, one to a line, as TEXT=ANSWER.
// Usage: dragon-search COUNT      that many random inputs
//        dragon-search < INPUT    smaller versions of the input, the boldest cuts first
#include "../support/search.h"

#include <iostream>
#include <stdexcept>

#include "../support/strict_reader.h"

int main(int argc, char** argv) try {
    const std::vector<reference::Input> inputs =
        argc > 1 ? random_inputs(std::stoi(argv[1])) : smaller_versions(read_legal_input(std::cin));
    for (const reference::Input& input : inputs) {
        for (const char c : text_of(input)) std::cout << (c == '\n' ? "\\n" : std::string(1, c));
        std::cout << '=' << reference::answer(input) << '\n';
    }
    if (!std::cout.flush()) throw std::runtime_error("cannot write the list");
} catch (const std::exception& cause) {
    std::cerr << "dragon-search: " << cause.what() << '\n';
    return EXIT_FAILURE;
}
