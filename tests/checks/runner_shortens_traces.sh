#!/bin/sh
# Of the traces that real tools print, run.sh keeps the message and the solution's own line.
# A tool that does not work here is skipped. Usage: runner_shortens_traces.sh COMPILER
tests=$(cd "$(dirname "$0")/.." && pwd) compiler=$1
# shellcheck source=../support/expect.sh
. "$tests/support/expect.sh"
cd "$work" && echo 3 >one.in && echo 7 >one.out || exit 2

run() { sh "$tests/run.sh" -t 30 -d . "$@"; }
works() { run "$@" >/dev/null 2>&1 || { echo "skipped: $*" && false; }; }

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
cut='To see what was cut, run it on ./one.in'

# build BODY: the body is line 4 of mine.cpp, and runs with n = 3.
build() {
    printf '#include <cstdio>\n#include <vector>\nvoid solve(int n) {\n%s\n}\n' "$1" >mine.cpp
    echo "int main() { solve(std::getchar() - '0'); }" >>mine.cpp
    "$compiler" -w -g -fsanitize=address,undefined -fno-sanitize-recover=all mine.cpp -o mine
}
build 'std::puts("7");' 2>/dev/null
if works ./mine; then
    own='#* in solve(int) *mine.cpp:4*'
    build 'std::scanf("%c", n);'
    shows "==*|$own|SUMMARY: AddressSanitizer: SEGV|$cut" ./mine
    build 'std::vector<int> list(n); list.push_back(list.data()[n]);'
    shows "==*|$own|SUMMARY: AddressSanitizer: heap-buffer-overflow|$cut" ./mine
    build 'std::vector<int> list; list[0] = n;'
    shows "*runtime error: *null pointer*|$own|$cut" ./mine
fi

if works node -e 'console.log(7)'; then
    printf 'const grid = [];\ngrid[3][3] = true;\n' >mine.js
    shows "TypeError: Cannot set *|at *mine.js:2:*|$cut" node mine.js
    printf 'const fs = require("fs");\nfs.readFileSync("input.txt");\n' >mine.js
    shows "Error: ENOENT: *input.txt*|at *mine.js:2:*|$cut" node mine.js
    echo 'const grid = (;' >mine.js
    shows "*mine.js:1|const grid = (;|^||SyntaxError: *|$cut" node mine.js
fi

# main BODY: the body is line 2 of Main.java.
main() {
    printf 'class Main { public static void main(String[] args) {\n%s\n}}\n' "$1" >Main.java
    javac Main.java
}
main 'System.out.println(7);' 2>/dev/null
if works java Main; then
    own='at Main.main(Main.java:2)'
    main 'main(args);'
    shows "Exception * java.lang.StackOverflowError|$own|$cut" java Main
    main 'try { new java.io.FileReader("input.txt"); } catch (Exception e) { e.printStackTrace(); }
        System.err.println("my own words"); Integer.parseInt("3 3");'
    caught="java.io.FileNotFoundException: *|$own|my own words"
    shows "$caught|Exception *NumberFormatException*|at Main.main(Main.java:3)|$cut" java Main
fi

if works python3 -c 'print(7)'; then
    echo 'raise IndexError(3)' >mine.py
    shows 'Traceback *|File *mine.py", line 1, *|raise IndexError(3)|IndexError: 3' python3 mine.py
fi

finish
