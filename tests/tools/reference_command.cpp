// dragon-reference: prints the reference's answer to a legal judge input, and refuses any other.
#include <iostream>

#include "../support/inputs.h"

int main() {
    const std::optional<reference::Input> input = read_legal_input(std::cin);
    if (!input) {
        std::cerr << "dragon-reference: not a legal judge input\n";
        return 1;
    }
    std::cout << reference::answer(*input) << '\n';
}
