// dragon-reference: prints the reference's answer to a legal judge input, and refuses any other.
#include <iostream>

#include "../support/strict_reader.h"

constexpr int exit_usage = 2;

int main(int argc, char**) {
    if (argc > 1) {
        std::cerr << "usage: dragon-reference < input.txt\n";
        return exit_usage;
    }
    try {
        std::cout << reference::answer(read_legal_input(std::cin)) << '\n';
    } catch (const std::runtime_error& cause) {
        std::cerr << "dragon-reference: not a legal judge input: " << cause.what() << '\n';
        return EXIT_FAILURE;
    }
}
