// Runs a program on given input bytes and collects what it did. POSIX only.
#pragma once

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

// A terminal stays open while the program runs: only a Ctrl-D among the bytes ends its input.
enum class Source { file, pipe, terminal };

struct Result {
    std::string out, err;
    int status;  // -1 after a crash
};

struct Channel {
    int read_end = -1, write_end = -1;
};

inline void must(bool worked, const char* action) {
    if (worked) return;
    std::perror(action);
    std::exit(EXIT_FAILURE);
}

inline int duplicate(int descriptor) {
    const int copy = dup(descriptor);
    must(copy >= 0, "dup");
    return copy;
}

inline int temporary_file() {
    std::FILE* file = std::tmpfile();
    must(file != nullptr, "tmpfile");
    const int descriptor = duplicate(fileno(file));
    std::fclose(file);
    return descriptor;
}

inline Channel open_channel(Source source) {
    if (source == Source::file) {
        const int file = temporary_file();
        return {file, duplicate(file)};
    }
    if (source == Source::pipe) {
        int ends[2] = {};
        must(pipe(ends) == 0, "pipe");
        return {ends[0], ends[1]};
    }
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    must(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0, "posix_openpt");
    const int terminal = open(ptsname(keyboard), O_RDONLY | O_NOCTTY);
    must(terminal >= 0, "open");
    return {terminal, keyboard};
}

inline std::string read_and_close(int file) {
    std::string text(lseek(file, 0, SEEK_END), '\0');
    must(pread(file, text.data(), text.size(), 0) >= 0, "pread");
    close(file);
    return text;
}

// The bytes are all written before the program starts, so they must fit a pipe or a terminal.
inline Result run(const char* program, const std::string& bytes, Source source = Source::file) {
    const Channel in = open_channel(source);
    must(write(in.write_end, bytes.data(), bytes.size()) >= 0, "write");
    if (source == Source::file) lseek(in.read_end, 0, SEEK_SET);
    if (source != Source::terminal) close(in.write_end);
    const int out = temporary_file(), err = temporary_file();
    const pid_t child = fork();
    if (child == 0) {
        dup2(in.read_end, STDIN_FILENO);
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        execlp(program, program, nullptr);
        std::abort();
    }
    int status = 0;
    must(child > 0 && waitpid(child, &status, 0) == child, "fork");
    close(in.read_end);
    if (source == Source::terminal) close(in.write_end);
    return {read_and_close(out), read_and_close(err), WIFEXITED(status) ? WEXITSTATUS(status) : -1};
}

// Ends the check unless `holds`. The input goes to stdout byte for byte, so that it can be saved.
inline void require(bool holds, const std::string& expected, const std::string& input,
                    const Result& result) {
    if (holds) return;
    std::fprintf(stderr, "expected %s\nstdout: %s\nstderr: %s\nexit status: %d\ninput:\n",
                 expected.c_str(), result.out.c_str(), result.err.c_str(), result.status);
    std::fwrite(input.data(), 1, input.size(), stdout);
    std::exit(EXIT_FAILURE);
}
