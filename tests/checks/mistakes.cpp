// The cases catch wrong solutions: each mistake in flawed.h must fail at least one of them.
// Usage: check_mistakes CASE.in...
#include <fstream>
#include <iostream>

#include "../support/flawed.h"
#include "../support/strict_reader.h"

int main(int argc, char** argv) {
    std::vector<reference::Input> cases;
    for (int i = 1; i < argc; ++i) {
        std::ifstream file(argv[i]);
        cases.push_back(read_legal_input(file));
    }
    for (int number = 0; number < static_cast<int>(Mistake::count); ++number) {
        const auto mistake = static_cast<Mistake>(number);
        const bool passes = std::all_of(cases.begin(), cases.end(), [&](const auto& input) {
            return flawed_answer(input, mistake) == reference::answer(input);
        });
        if (passes != (mistake == Mistake::none)) {
            std::cout << "Mistake " << number << (passes ? " passes every case\n" : " fails\n");
            return 1;
        }
    }
    std::cout << "every mistake fails one of the " << cases.size() << " cases\n";
}
