// At a terminal the solver answers and exits with no Ctrl-D. One that waits is ended by CTest.
// Usage: check_terminal SOLVER
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

int main(int argc, char** argv) {
    constexpr std::string_view sample_1 = "3\n3 3 0 1\n4 2 1 3\n4 2 2 1\n";
    if (argc != 2) return EXIT_FAILURE;
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    if (keyboard < 0 || grantpt(keyboard) != 0 || unlockpt(keyboard) != 0 ||
        dup2(open(ptsname(keyboard), O_RDONLY | O_NOCTTY), STDIN_FILENO) < 0 ||
        write(keyboard, sample_1.data(), sample_1.size()) < 0) {
        std::perror("cannot type at a pseudo-terminal");
        return EXIT_FAILURE;
    }
    const std::string command = "out=$(\"" + std::string(argv[1]) + "\") && test \"$out\" = 4";
    return std::system(command.c_str()) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
