#!/bin/sh
# What a case file cannot hold: arguments, the size limit, failing streams and open pipes.
# A solver that waits where it should not is ended by CTest.
# Usage: solver_handles_streams.sh SOLVER SOLVER_BUILT_WITH_ONLINE_JUDGE
tests=$(dirname "$0")/..
# shellcheck source=../support/expect.sh
. "$tests/support/expect.sh"
solver=$1
judge_solver=$2
sample=$tests/cases/sample-2.in
mebibyte=1048576

# Runs a command on a pipe that holds the file $1 and is not closed until the command ends.
on_open_pipe() (
    mkfifo "$work/open" && exec 3<>"$work/open" && rm "$work/open" && cat "$1" >&3 || exit
    shift
    "$@" <&3
)

# The arguments never wait on stdin.
usage='usage: dragon-curve *x y d g*'
expect 0 "$usage" '' on_open_pipe /dev/null "$solver" -h
expect 0 "$usage" '' on_open_pipe /dev/null "$solver" --help
expect 2 '' "$usage" on_open_pipe /dev/null "$solver" input.txt
expect 2 '' "$usage" on_open_pipe /dev/null "$solver" ''
expect 2 '' "$usage" on_open_pipe /dev/null "$solver" --help input.txt

# The answer arrives while the input is open: the writer closes only once it has read the answer.
answer_then_close() {
    mkfifo "$work/answer"
    # shellcheck disable=SC2094 # a named pipe, read and written on purpose
    { { cat "$1"; head -n 1 "$work/answer" >&3; true; } | "$solver" >"$work/answer"; } 3>&1
    rm "$work/answer"
}
tr '\n' '\r' <"$sample" >"$work/cr.in"
expect 0 11 '' answer_then_close "$sample"
expect 0 11 '' answer_then_close "$work/cr.in"

# The judge's build reads no further than the last curve, and refuses as the other does.
expect 0 11 '' on_open_pipe "$sample" "$judge_solver"
expect 0 1 '' given '1\n5 5 0 2\n8 8 0 2\n' "$judge_solver"
expect 1 '' '*line 3: curve 2 leaves*' given '2\n5 5 0 0\n95 50 0 8\n' "$judge_solver"

# The size limit, to the byte and on endless streams.
endless() { { printf '%b' "$1"; tr '\000' "$2" </dev/zero; } 2>/dev/null; }
solve_endless() { endless "$1" "$2" | "$solver"; }
solve_padded_to() {
    { endless '' ' ' | head -c $(($1 - $(wc -c <"$sample"))); cat "$sample"; } | "$solver"
}
too_long='the input is longer than 1 MiB'
expect 0 11 '' solve_padded_to "$mebibyte"
expect 1 '' "dragon-curve: line 5: $too_long" solve_padded_to $((mebibyte + 1))
expect 1 '' "dragon-curve: line 1: $too_long" solve_endless '' ' '
expect 1 '' "dragon-curve: line 1: $too_long" solve_endless '//' x
expect 1 '' "dragon-curve: line 1: $too_long" solve_endless '' '\000'
expect 1 '' "dragon-curve: line 2: $too_long" solve_endless '1\n0 0 0 ' 0
expect 1 '' "dragon-curve: line 2: $too_long" solve_endless '1\n0 0 ' ' '
expect 0 0 "dragon-curve: line 3: warning: $too_long" solve_endless '1\n0 0 0 0\n' ' '

# Streams that fail.
solve_into_full() { "$solver" "$@" <"$sample" >/dev/full; }
solve_into_closed() { "$solver" <"$sample" >&-; }
expect 1 '' 'dragon-curve: line 1: cannot read the input' "$solver" 0>/dev/null
cannot_write='dragon-curve: cannot write the output: *'
expect 1 '' "$cannot_write" solve_into_closed
if [ -c /dev/full ]; then
    expect 1 '' "$cannot_write" solve_into_full
    expect 1 '' "$cannot_write" solve_into_full -h
fi

finish
