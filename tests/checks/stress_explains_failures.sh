#!/bin/sh
# stress.sh as a command: its usage, its report, and what it does with a crash or a slow solution.
# Usage: stress_explains_failures.sh DRAGON_SEARCH DRAGON_REFERENCE AT_TERMINAL
# shellcheck disable=SC2016 # what is in single quotes is expanded by the solution
tests=$(dirname "$0")/..
# shellcheck source=../support/each_shell.sh
. "$tests/support/each_shell.sh"
launcher=$3
export DRAGON_SEARCH="$1" reference="$2" TMPDIR="$work/tmp"
mkdir "$TMPDIR"

expect 0 'usage: *' '' stress --help
expect 2 '' 'usage: *' stress
expect 2 '' 'usage: *' stress -n 0 "$reference"
expect 2 '' 'usage: *' stress -n many "$reference"
expect 2 '' 'usage: *' stress -n 2147483648 "$reference"
expect 2 '' 'usage: *' stress -t 0 "$reference"
expect 2 '' 'cannot start the command: *no-such-solution*' stress ./no-such-solution
expect 2 '' 'dragon-search failed *' \
    env DRAGON_SEARCH=false "$program" "$tests/stress.sh" "$reference"
expect 130 '' '' stress sh -c 'kill -INT "-$JOB"; sleep 20'
expect 130 '' '' stress sh -c 'kill -TERM "-$JOB"; sleep 20'

# A closing terminal sends a second HUP, here just as a folder is to be removed.
hup_again='[ "$1" != -rf ] || kill -HUP "-$JOB"; real "$@"'
expect 130 '' '' with rm "$hup_again" stress sh -c 'kill -HUP "-$JOB"; sleep 20'

# Every input of the search is tried, once, even where rm asks first.
agreed='20 inputs agreed with the reference'
expect 0 '' "$agreed" asking stress -n 20 sh -c 'tee -a "$0" | "$reference"' "$work/tried"
expect 0 "$(printf %b "$("$1" 20 | cut -d = -f 1 | tr -d '\n')")" '' cat "$work/tried"

# A failed write ends the run at once. A folder in a file's place makes the write fail.
# blocked FILE SOLUTION: runs stress.sh, and leaves the shell's own complaint out of its stderr.
blocked() {
    with mkdir "real \"\$@\" \"\$1/../$1\"" stress -n 3 "$2" 2>"$work/said"
    code=$?
    sed 1d "$work/said" >&2
    return "$code"
}
cannot_write="cannot write a temporary file in $TMPDIR"
for file in untried try/try.in try/try.out; do
    expect 2 '' "$cannot_write" blocked "$file" "$reference"
done
for file in report found.in; do # written only for a wrong solution
    expect 2 '' "$cannot_write" blocked "$file" false
done
expect 1 '' 'dragon-search: cannot write the list' sh -c '"$DRAGON_SEARCH" 3 >&-'

# With neither timeout nor Perl, both scripts still judge, and say once that there is no limit.
unlimited() { with timeout false with perl false "$@"; }
warning='no time limit: found neither timeout nor perl'
cp "$tests"/cases/sample-[12].* "$work"
expect 0 '2 passed, 0 failed' "$warning" unlimited sh "$tests/run.sh" -d "$work" "$reference"
expect 0 '' "$warning?2 inputs agreed *" unlimited stress -n 2 "$reference"

# Listing this many inputs before trying one would never end.
report='FAIL: wrong answer*expected:*0*actual:*-1'
title=''
[ "$unread" = input: ] || title="$unread?" # stress.sh leaves out the plain one
expect 1 '1?* 0' "$title$report" stress -n 2147483647 echo -1
expect 1 '1?* 0' "$report" stress sh -c 'cat /dev/stdin >/dev/null; echo -1'

# A solution that is right for one curve, and runs $1 on any more.
right_for_one='read -r n; [ "$n" = 1 ] || eval "$1"; { echo 1; cat; } | "$reference"'
with_two_curves() { stress -t "$1" sh -c "$right_for_one" sh "$2"; }
expect 1 '2?* 0?* 0' 'FAIL: crash: signal SEGV*:?    2' with_two_curves 5 'echo $n; kill -SEGV $$'

# Shrinking and tidying up take no answer from the keyboard or the list of inputs. If the tidying
# fails, the result is the same.
expect 1 '2?* 0?* 0' 'FAIL: exit status 3*' asking with_two_curves 5 'exit 3'
expect 0 '' '' cat "$work/heard"
TMPDIR=$work # the scripts' folders stay behind
expect 1 '2?* 0?* 0' 'FAIL: exit status 3*' with rm false with mv false with_two_curves 5 'exit 3'
TMPDIR=$work/tmp

# The input has been printed and its file is gone, so the report names none.
expect 1 '1?* 0' 'FAIL: wrong answer?  expected:?    0?  actual:?    1?    ...?    8?    9' \
    stress sh -c 'read -r _; printf "%s\n" 1 2 3 4 5 6 7 8 9'

# after SECONDS COMMAND...: the clock moves on that far once shrinking has begun.
after() {
    echo 0 >"$work/clock"
    clock="cat '$work/clock'; echo $1 >'$work/clock'"
    shift
    with date "$clock" "$@"
}
too_slow='FAIL: time limit: still running after 1 s*actual:'
stopped='stopped shrinking after 45 seconds: a smaller input may fail too'
expect 1 '2?* 0?* 0' "$too_slow" after 44 with_two_curves 1 'sleep 20'
expect 1 '[1-9]*' "$stopped?$too_slow" after 45 with_two_curves 1 'sleep 20'
expect 1 '2?* 0?* 0' 'FAIL: exit status 3*' after 45 with_two_curves 5 'exit 3'

expect 0 '' '' ls -A "$TMPDIR"
finish
