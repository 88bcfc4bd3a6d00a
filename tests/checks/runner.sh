#!/bin/sh
# run.sh passes a right solution, and fails and explains every other, in each shell that is present.
# Usage: runner.sh [SHELL]
tests=$(dirname "$0")/..
# shellcheck source=../support/expect.sh
. "$tests/support/expect.sh"

# Each shell has a hang to sit out, so they run side by side.
if [ $# -eq 0 ]; then
    for shell in sh dash bash zsh busybox; do
        command -v "$shell" >/dev/null || continue
        { sh "$0" "$shell" 2>&1 && echo ok; } >"$work/$shell.log" &
    done
    wait
    for log in "$work"/*.log; do expect 0 '* 0 failed?ok' '' cat "$log"; done
    finish
    exit
fi

shell=$1
path=$PATH
if [ "$shell" = busybox ]; then # its tools too, not only its shell
    shell=$work/bin/sh
    path=$work/bin
    mkdir "$path" && busybox --install -s "$path"
fi
runner() { env PATH="$path" "$shell" "$tests/run.sh" "$@"; }
dir="$work/my cases"
mkdir "$dir"
run() { runner -d "$dir" sh -c "$1"; }
pass='1 passed, 0 failed'
fail='0 passed, 1 failed'

expect 2 '' 'usage: *' runner
expect 0 'usage: *' '' runner --help
expect 1 '0 passed, 0 failed' 'no cases in *' run 'echo 7'
echo 'the question' >"$dir/one.in"
expect 1 "FAIL one: no .out file*$fail" '' run 'echo 7'

echo 7 >"$dir/one.out"
expect 0 "$pass" '' run 'printf 7'
expect 0 "$pass" '' run 'printf "7 \t\r\n\r\n"; echo debugging >&2'
expect 1 "FAIL one: wrong answer*the question*expected:*7*actual:*8*$fail" '' run 'echo 8'
expect 1 "FAIL one: wrong answer*$fail" '' run 'echo " 7"'
expect 1 "FAIL one: wrong answer*$fail" '' run 'printf "7\000"'
expect 1 "FAIL one: exit status 1, expected 0*$fail" '' runner -d "$dir" false
expect 1 "FAIL one: exit status 127, expected 0*$fail" '' run 'exit 127'
expect 1 '' 'cannot start the command: *no-such-solution*' runner ./no-such-solution
expect 1 "FAIL one: crash: signal SEGV*$fail" '' run 'echo 7; kill -SEGV $$'
expect 1 "FAIL one: crash: signal KILL*$fail" '' run 'echo 7; kill -KILL $$'
expect 1 "FAIL one: hang: *$fail" '' run 'trap "" TERM; echo 7; sleep 20; exit'

# A background child neither fails the case nor survives it: the pipe closes with nothing written.
outliving() { run '{ sleep 3; echo survived >&9; } & echo 7' 9>&1 | cat; }
expect 0 "$pass" '' outliving

# Long and endless output: both ends are shown, and much debugging on stderr is no failure.
long='awk "BEGIN { for (i = 1; i <= 30000; i++) print \"row \" i }"'
ends='row 1?    row 2*...*row 29999?    row 30000'
expect 1 "FAIL one: wrong answer*actual:*$ends*stderr:*$ends?$fail" '' run "$long; $long >&2"
expect 0 "$pass" '' run "$long >&2 && echo 7"
expect 1 "FAIL one: *$fail" '' run 'yes 7'
expect 1 "FAIL one: *$fail" '' run 'echo 7; yes >&2'

# Korean stays readable, even where a long line is cut, and control characters do not get through.
expect 1 "*    정답: 4[?][[]2J[?]!?$fail" '' run 'printf "정답: 4\033[2J\302\233!"'
expect 1 "*    정정*정 ... 정*정정: 4?$fail" '' run 'printf "%0200d: 4" 0 | sed s/0/정/g'

printf 'oops\r\n' >"$dir/one.err"
printf '1\r\n' >"$dir/one.status"
expect 0 "$pass" '' run 'echo 7; echo oops >&2; exit 1'
expect 1 "FAIL one: wrong message*oops*other*$fail" '' run 'echo 7; echo other >&2; exit 1'
expect 1 "FAIL one: exit status 0, expected 1*$fail" '' run 'echo 7; echo oops >&2'

# The smallest failure is shown in full, and the others are only named.
echo 'a much longer question' >"$dir/a-long.in"
echo 7 >"$dir/a-long.out"
expect 1 'FAIL one: *the question*FAIL a-long: wrong answer?0 passed, 2 failed' '' run 'echo 8'
rm "$dir"/one.*
printf '1\n5 5 0 3\n' >"$dir/a-long.in"
printf '1\n50 50 0 2\n' >"$dir/short.in"
expect 1 'FAIL short: *FAIL a-long: *' '' run 'echo 8'

finish
