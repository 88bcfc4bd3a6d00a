// at_terminal COMMAND...: starts the command as if it were typed at a terminal of its own, with its
// process group in $JOB, so that a check can signal it as the keyboard would. What is written to
// /dev/tty can be read back from descriptor 8.
#include <sys/ioctl.h>

#include <csignal>

#include "run_program.h"

constexpr int screen_descriptor = 8;

int main(int, char** argv) {
    must(setsid() > 0, "setsid");
    const Channel terminal = open_channel(Source::terminal);
    must(ioctl(terminal.read_end, TIOCSCTTY, 0) == 0, "ioctl");
    must(dup2(terminal.write_end, screen_descriptor) >= 0, "dup2");
    std::signal(SIGINT, SIG_DFL);
    setenv("JOB", std::to_string(getpid()).c_str(), 1);
    must(execvp(argv[1], argv + 1) == 0, "execvp");
}
