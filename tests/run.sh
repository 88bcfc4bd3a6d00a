#!/bin/sh
# Runs a command on each case, smallest first, and shows the first failure in full.
# It needs no other script, so that it can be copied or linked anywhere.
# shellcheck disable=SC2016 # what is in single quotes is expanded by the program that runs it
[ -z "${ZSH_VERSION-}" ] || emulate sh
set -u

dir=$(dirname "$0")/cases seconds=5 max_hangs=2
usage="usage: run.sh [-d DIR] [-t SECONDS] COMMAND [ARG...]
Feeds each NAME.in in DIR (by default, tests/cases) to COMMAND, allows $seconds seconds, and expects
  stdout       to match NAME.out,
  stderr       to match NAME.err, if there is one,
  exit status  to be the number in NAME.status, or 0 if there is none.
White space at the end of a line or of the output is forgiven. The names in DIR/ladder.txt go
first, then the rest by size. SECONDS is a whole number: the judge gives C++ 1, Java 3, Python 5."
give_up() { echo "$usage" >&2 && exit 2; }

case ${1-} in -h | --help) echo "$usage" && exit 0 ;; esac
while getopts d:t: option; do
    case $option in d) dir=$OPTARG ;; t) seconds=$OPTARG ;; *) give_up ;; esac
done
shift $((OPTIND - 1))
case $seconds in '' | 0* | *[!0-9]* | ???????*) give_up ;; esac
[ $# -gt 0 ] || give_up

# ---- Running one case ----

# The judge ignores leaks. The caller's own options come later, and so win.
export ASAN_OPTIONS="detect_leaks=0:${ASAN_OPTIONS-}"

# limit SECONDS COMMAND...: becomes a process group that is killed when its time is up. Ctrl-Z does
# not reach it, and it needs nothing more from this script.
if timeout -s KILL "$seconds" true 2>/dev/null; then
    limit() { exec timeout -s KILL "$@"; }
else # macOS has no timeout
    stand_in='setpgrp; $SIG{ALRM} = sub { kill KILL => -$$ }; alarm shift; system @ARGV'
    limit() { exec perl -e "$stand_in" "$@"; }
fi

# sh -c "$capture" RUN INPUT COMMAND...: saves RUN.status, RUN.out and RUN.err. The pipes wait for
# a child that is still writing. A stream is cut off at 64 MiB, in blocks of 512 bytes.
capture='input=$1; shift
    keep() { trap "" XFSZ; ulimit -f 131072; cat >"$0.$1" || : >"$0.endless"; }
    { { exec "$@" <"$input" 2>&3 3>&- & echo $! >"$0.pid"; wait $!; echo $? >"$0.status"; } |
        keep out 3>&-; } 3>&1 | keep err'

# Leaves nothing running. BusyBox's timeout makes no group, so the command itself is killed too.
end_run() {
    [ -n "$group" ] || return 0
    [ -s "$run.status" ] || { read -r pid <"$run.pid" && kill -KILL "$pid"; kill -KILL "$group"; }
    kill -KILL "-$group"
    group=
} 2>/dev/null

group='' work=$(mktemp -d) || exit 2
trap 'end_run; rm -rf "$work"' EXIT
trap 'exit 130' HUP INT PIPE TERM

trimmed() {
    LC_ALL=C tr '\000' '?' <"$1" >"$work/text" && LC_ALL=C sed 's/[[:space:]]*$//' "$work/text"
}
same() {
    cmp -s "$1" "$2" || { one=$(trimmed "$1") && two=$(trimmed "$2") && [ "$one" = "$two" ]; }
}

# judge COMMAND...: runs the case $stem, and sets $verdict to "passed" or to what is wrong.
judge() {
    limit "$seconds" sh -c "$capture" "$run" "$stem.in" "$@" >/dev/null 2>&1 &
    group=$! code='' expected_code=0
    { wait "$group"; read -r code <"$run.status"; } 2>/dev/null
    end_run
    [ ! -f "$stem.status" ] || expected_code=$(tr -d ' \t\r\n' <"$stem.status")
    if [ -z "$code" ]; then
        verdict="hang: still running after $seconds s"
    elif [ -f "$run.endless" ]; then
        verdict="endless output"
    elif [ "$code" != "$expected_code" ]; then
        verdict="exit status $code, expected $expected_code"
        case $code in
        126 | 127) exit_unless_started "$1" ;;
        129 | 1[3-5]?) verdict="crash: signal $(kill -l $((code - 128)))" ;;
        esac
    elif ! same "$stem.out" "$run.out"; then
        verdict="wrong answer"
    elif [ -f "$stem.err" ] && ! same "$stem.err" "$run.err"; then
        verdict="wrong message"
    else
        verdict=passed
    fi
}

# A shell that cannot start a command says why under its own name, which here is $run.
exit_unless_started() {
    read -r reason <"$run.err"
    case $reason in
    "$run:"*) printf 'cannot start the command: %s:%s\n' "$1" "${reason##*:}" >&2 && exit 1 ;;
    esac
}

# ---- Showing a failure ----

# show TITLE FILE LINES: that many lines from each end of the text, and both ends of a long line.
# Control characters become "?", in ASCII and in UTF-8, while Korean passes through whole.
show() {
    echo "  $1:"
    { [ "$(wc -c <"$2")" -le 65536 ] || head -c 8192 "$2"; tail -c 65536 "$2"; } | # it may be huge
        LC_ALL=C tr '\000-\010\013\014\016-\037\177' '?' | LC_ALL=C awk -v most="$3" -v width=100 '
        BEGIN { control = "\r|\302[\200-\237]"; lead = "[\300-\377]"; tail = "[\200-\277]*" }
        length($0) > 2 * width {
            start = substr($0, 1, width); sub(lead tail "$", "", start)
            end = substr($0, length($0) - width + 1); sub("^" tail, "", end)
            $0 = start " ... " end
        }
        { sub(/\r$/, ""); gsub(control, "?"); line[NR] = $0 }
        END {
            for (i = 1; i <= NR; i++) {
                if (i <= most || i > NR - most) print "    " line[i]
                else if (i == most + 1) print "    ..."
            }
        }'
}

show_failure() {
    printf 'First failure, %s: %s\n' "$name" "$verdict"
    show input "$stem.in" 11
    [ -f "$stem.out" ] || return
    show expected "$stem.out" 4
    show actual "$run.out" 4
    [ ! -s "$stem.err" ] || show "expected stderr" "$stem.err" 4
    [ ! -s "$run.err" ] || show "actual stderr" "$run.err" 6
}

# ---- All cases ----

for input in "$dir"/*.in; do [ ! -f "$input" ] || wc -c -- "$input"; done |
    LC_ALL=C sort -n | LC_ALL=C sed 's|.*/||; s/[.]in$//' >"$work/by-size"
[ -s "$work/by-size" ] || printf 'no cases in %s\n' "$dir" >&2
cat "$dir/ladder.txt" "$work/by-size" 2>/dev/null | LC_ALL=C awk '!seen[$0]++' >"$work/order"

passed=0 failed=0 skipped=0 hangs=0
alike=0 # cases that printed what the first one did
while IFS= read -r name; do
    stem=$dir/$name run=$work/$((passed + failed))
    [ -f "$stem.in" ] || continue
    [ "$hangs" -lt "$max_hangs" ] || { skipped=$((skipped + 1)) && continue; }
    verdict="no .out file"
    [ ! -f "$stem.out" ] || judge "$@"
    ! cmp -s "$work/0.out" "$run.out" || alike=$((alike + 1))
    case $verdict in hang:*) hangs=$((hangs + 1)) ;; esac
    if [ "$verdict" = passed ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAIL %s: %s\n' "$name" "$verdict" 2>/dev/null # quiet when piped into head
        [ "$failed" -gt 1 ] || show_failure >"$work/first-failure"
    fi
    [ "$run" = "$work/0" ] || rm -f "$run".*
done <"$work/order"

ignores_input() { [ "$alike" -gt 1 ] && [ "$alike" -eq $((passed + failed)) ]; }
[ "$failed" -eq 0 ] || cat "$work/first-failure"
if [ "$failed" -gt 0 ] && { [ "$hangs" -gt 0 ] || ignores_input; }; then
    echo "hint: the solution must read standard input, so look for a leftover freopen"
fi
printf '%d passed, %d failed' "$passed" "$failed"
if [ "$skipped" -gt 0 ]; then echo ", $skipped skipped"; else echo; fi
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
