// at_terminal COMMAND...: starts the command as if it were typed at a terminal of its own, with its
// process group in $JOB, so that a check can signal it as the keyboard would.
#include <sys/ioctl.h>

#include <csignal>

#include "run_program.h"

int main(int, char** argv) {
    must(setsid() > 0, "setsid");
    must(ioctl(open_channel(Source::terminal).read_end, TIOCSCTTY, 0) == 0, "ioctl");
    std::signal(SIGINT, SIG_DFL);
    setenv("JOB", std::to_string(getpid()).c_str(), 1);
    must(execvp(argv[1], argv + 1) == 0, "execvp");
}
