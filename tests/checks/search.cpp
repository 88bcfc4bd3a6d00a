// stress.sh finds each kind of mistake within its default count, even one that passes every case,
// and what it prints fails but has no curve to drop and no generation to lower.
// Usage: check_search STRESS_SH DRAGON_SEARCH
//        check_search NAME       is the solution that makes the mistake of that name
#include <iostream>
#include <sstream>

#include "../support/flawed.h"
#include "../support/inputs.h"
#include "../support/process.h"
#include "../support/strict_reader.h"

bool is_smallest(const reference::Input& input, const Mistake& mistake) {
    for (std::size_t i = 0; i < input.size(); ++i) {
        reference::Input smaller = input;
        while (--smaller[i].generation >= 0) {
            if (fails(smaller, mistake)) return false;
        }
        smaller.erase(smaller.begin() + i);
        if (fails(smaller, mistake)) return false;
    }
    return true;
}

void check(const Mistake& mistake, const Result& result) {
    require(result.status == 1, "a find for a solution that " + mistake.name, "", result);
    std::istringstream text(result.out);
    const reference::Input input = read_legal_input(text);
    require(result.out == text_of(input) && fails(input, mistake) && is_smallest(input, mistake),
            "a smallest failure of a solution that " + mistake.name, "", result);
}

int main(int argc, char** argv) try {
    if (argc == 3) setenv("DRAGON_SEARCH", argv[2], 1);
    std::set<Flaw> tried;
    for (const Mistake& mistake : all_mistakes()) {
        if (argc == 3 && tried.insert(mistake.flaw).second) {
            check(mistake, run({"sh", argv[1], argv[0], mistake.name}, ""));
        } else if (argc == 2 && mistake.name == argv[1]) {
            std::cout << flawed_answer(read_legal_input(std::cin), mistake) << '\n';
        }
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& cause) {
    std::cerr << "not a legal input: " << cause.what() << '\n';
    return EXIT_FAILURE;
}
