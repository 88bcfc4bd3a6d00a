#!/bin/sh
# Prints the instructions and peak virtual memory of the floor, the solver and each SOLUTION.cpp.
# Each is built with the command last known from the judge, whose compiler is GCC 11.1. It runs
# whole, with an empty environment, on largest-input: 20 curves of generation 10, spread out so that
# the count is slow too. Instructions are callgrind's total; memory is the kernel's VmPeak at exit.
# Usage: bench.sh [SOLUTION.cpp...]    Needs Linux, valgrind, gdb and g++ (or $CXX).
set -eu
tests=$(dirname "$0")
largest=$tests/cases/largest-input
valgrind=$(command -v valgrind) || { echo "bench.sh needs valgrind" >&2; exit 1; }
gdb=$(command -v gdb) || { echo "bench.sh needs gdb" >&2; exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# measure NAME SOURCE
measure() {
    "${CXX:-g++}" "$2" -o "$work/Main" -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ
    note=
    env -i "$valgrind" -q --tool=callgrind --callgrind-out-file="$work/profile" "$work/Main" \
        <"$largest.in" >"$work/out" || note=" (failed)"
    if [ "$2" != "$tests/tools/floor.cpp" ] && ! diff -b "$largest.out" "$work/out" >/dev/null; then
        note=" (wrong answer)"
    fi
    instructions=$(sed -n 's/^summary: //p' "$work/profile")
    # gdb holds the process at its exit, while the kernel still has its figures.
    peak=$(env -i "$gdb" -nx -batch -ex 'set startup-with-shell off' -ex 'unset environment' \
        -ex 'catch syscall exit_group' -ex run \
        -ex "pipe info proc | sed -n 's|^process \(.*\)|/proc/\1/status|p' | xargs cat" \
        "$work/Main" <"$largest.in" 2>&1 | awk '$1 == "VmPeak:" { print $2 }')
    printf '%12s %8s  %s\n' "$instructions" "${peak:-unknown}" "$1$note"
}

echo "instructions  peak kB  program"
measure "read and print only" "$tests/tools/floor.cpp"
measure main.cpp "$tests/../main.cpp"
for source in "$@"; do measure "$source" "$source"; done
