#!/bin/sh
# Of the traces that real tools print, run.sh keeps the message and the solution's own line.
# A tool that does not work here is skipped, unless DRAGON_NO_SKIP is set.
# Usage: runner_shortens_traces.sh COMPILER
tests=$(cd "$(dirname "$0")/.." && pwd) compiler=$1
# shellcheck source=../support/expect.sh
. "$tests/support/expect.sh"
cd "$work" && echo 3 >one.in && echo 7 >one.out || exit 2

# The tools are probed through the runner, for its time limit: ASan stalls on some Macs.
# So the runner is tried first, or a broken one would only cause skips.
run() { sh "$tests/run.sh" -t 30 -d . "$@"; }
expect 0 '1 passed, 0 failed' '' run echo 7

# works TOOL COMMAND...: the tool works if the command prints 7.
works() {
    tool=$1
    shift
    run "$@" >/dev/null 2>&1 && return
    echo "skipped: $tool does not work here"
    [ -z "${DRAGON_NO_SKIP-}" ] || failed=$((failed + 1))
    return 1
}

# ending COUNT COMMAND...: that many lines from the end of the report, unindented, joined by "|".
ending() {
    count=$1
    shift
    run "$@" | sed '1,/actual stderr:/d; $d; s/^ *//' | tail -n "$count" | paste -s -d '|' -
}

# shows LINES COMMAND...: the report ends with exactly these lines.
shows() {
    lines=$1
    shift
    expect 0 "$lines" '' ending "$(echo "$lines" | awk -F '|' '{ print NF }')" "$@"
}

cat >mine.cpp <<'END'
#include <cstdio>
#include <cstring>
#include <vector>
void solve(const char* mistake, int n) {
    std::vector<int> list(n), empty;
    if (!std::strcmp(mistake, "no-ampersand")) std::scanf("%c", n);
    if (!std::strcmp(mistake, "past-the-end")) list.push_back(list.data()[n]);
    if (!std::strcmp(mistake, "empty-vector")) empty[0] = n;
}
int main(int, char** argv) { solve(argv[1], std::getchar() - '0'); }
END
# The library's assertions would abort before UBSan can report. GCC 15 turns them on without -O,
# and so do some builds of libc++.
"$compiler" -w -g -D_GLIBCXX_NO_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE \
    -fsanitize=address,undefined -fno-sanitize-recover=all mine.cpp -o mine
# Clang's traces have no line numbers if llvm-symbolizer is missing.
names_a_line='./mine past-the-end 2>&1 | grep -q "#.*mine.cpp:[0-9]" && echo 7'
if works 'ASan with line numbers' sh -c "$names_a_line"; then
    own='#* in solve(char const[*], int) *mine.cpp' summary='SUMMARY: AddressSanitizer:'
    shows "==*|$own:6*|$summary SEGV" ./mine no-ampersand
    shows "==*|$own:7*|$summary heap-buffer-overflow" ./mine past-the-end
    shows "*runtime error: *null pointer*|$own:8*" ./mine empty-vector
fi

if works Node node -e 'console.log(7)'; then
    printf 'const grid = [];\ngrid[3][3] = true;\n' >mine.js
    shows "TypeError: Cannot set *|at *mine.js:2:*" node mine.js
    printf 'const fs = require("fs");\nfs.readFileSync("input.txt");\n' >mine.js
    shows "Error: ENOENT: *input.txt*|at *mine.js:2:*" node mine.js
    echo 'const grid = (;' >mine.js
    shows "*mine.js:1|const grid = (;|^||SyntaxError: *" node mine.js
fi

cat >Main.java <<'END'
class Main {
    static void recurse() { recurse(); }
    static void failTwice() {
        try { new java.io.FileReader("input.txt"); } catch (Exception e) { e.printStackTrace(); }
        System.err.println("  1  0  1");
        Integer.parseInt("3 3");
    }
    public static void main(String[] args) {
        if (args[0].equals("recurse")) recurse();
        if (args[0].equals("fail-twice")) failTwice();
        System.out.println(7);
    }
}
END
javac Main.java
if works Java java -cp . Main no-mistake; then
    shows "Exception * java.lang.StackOverflowError|at Main.recurse(Main.java:2)" \
        java -cp . Main recurse
    caught='java.io.FileNotFoundException: *|at Main.failTwice(Main.java:4)'
    uncaught='Exception *NumberFormatException*|at Main.failTwice(Main.java:6)'
    shows "$caught|1  0  1|$uncaught" java -cp . Main fail-twice
fi

if works Python python3 -c 'print(7)'; then
    echo 'raise IndexError(3)' >mine.py
    shows 'Traceback *|File *mine.py", line 1, *|raise IndexError(3)|IndexError: 3' python3 mine.py
fi

finish
