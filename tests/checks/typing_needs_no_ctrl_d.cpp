// At a terminal the solver acts on each line as it is typed, and exits with no Ctrl-D.
// One that waits is ended by CTest.
// Usage: typing_needs_no_ctrl_d SOLVER
#include "../support/run_program.h"

struct Typing {
    std::string keys, answer, message_start;
};

int main(int argc, char** argv) {
    if (argc != 2) return EXIT_FAILURE;
    const Typing typings[] = {
        {"3\n3 3 0 1\n4 2 1 3\n4 2 2 1\n", "4\n", ""},
        {"3\n3 3 0 1\n4 2 1 3\n4 2 2 1, // the end\n", "4\n", ""},
        {"3\n3 3 0 1\n4 2 1 3\n4 2 2 1 1\n", "4\n", "dragon-curve: line 4: warning: "},
        {"3\n3 3 0 1 1\n4 2 1 3\n4 2 2 1\n", "1\n", "dragon-curve: line 2: warning: "},
        {"1\n3\n3 3 0 1\n", "0\n", "dragon-curve: line 2: warning: "},
        {"1\n3 3 0 1/\n", "", "dragon-curve: line 2: g must "},
        {"\xC0\xD4\xB7\xC2\n", "", "dragon-curve: line 1: N must "},  // CP949, cut-off UTF-8
    };
    for (const auto& [keys, answer, message_start] : typings) {
        const Result result = run(argv[1], keys, Source::terminal);
        require(result.out == answer && result.status == (answer.empty() ? 1 : 0) &&
                    result.err.empty() == message_start.empty() &&
                    result.err.rfind(message_start, 0) == 0,
                answer + message_start, keys, result);
    }
}
