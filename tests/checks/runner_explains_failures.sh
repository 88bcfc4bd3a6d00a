#!/bin/sh
# run.sh passes a right solution, and fails and explains every other.
# shellcheck disable=SC2016 # what is in single quotes is expanded by the solution
tests=$(dirname "$0")/..
shells='dash bash zsh busybox'
# shellcheck source=../support/each_shell.sh
. "$tests/support/each_shell.sh"

expect 2 '' 'usage: *' runner
expect 2 '' 'usage: *' runner -t 0 true
expect 2 '' 'usage: *' runner -t 0.5 true
expect 0 'usage: *' '' "$program" "$script" --help
expect 1 '0 passed, 0 failed' 'no cases in *' run 'echo 7'
echo 'the question' >"$dir/one.in"
expect 1 "FAIL one: no .out file*$fail" '' run 'echo 7'

# From here on, the script stands alone.
cp "$script" "$work/run.sh" && script=$work/run.sh
echo 7 >"$dir/one.out"
expect 1 '' 'cannot start the command: *no-such-solution*' runner ./no-such-solution

# Both ends of long output are shown. Korean stays readable, even where a long line is cut, and
# control characters do not get through.
long='awk "BEGIN { for (i = 1; i <= 30000; i++) print \"row \" i }"'
ends='row 1?    row 2*...*row 29999?    row 30000'
expect 1 "FAIL one: wrong answer*actual:*$ends*stderr:*$ends?$fail" '' run "$long; $long >&2"
korean='printf "정답: 4\033[2J\302\233!\r\n%0200d: 4" 0 | sed s/0/정/g'
expect 1 "*    정답: 4[?][[]2J[?]!?    정정*정 ... 정*정정: 4?$fail" '' run "$korean"

# Failures are named smallest first, and then the first is shown in full.
add_case a-long 'a much longer question'
named='FAIL one: wrong answer?FAIL a-long: wrong answer'
shown='input:?    the question?  expected:?    7?  actual:?    THE QUESTION'
expect 1 "$named?First failure, one: *$shown?0 passed, 2 failed" '' run 'tr a-z A-Z'

# One output for every input earns the hint, even where it happens to be right.
echo 8 >"$dir/one.out"
expect 1 "FAIL one: *actual:?    7?$hint?1 passed, 1 failed" '' run 'echo 7'

# gets VERDICT SOLUTION: adds a case to the ladder. Its input is the solution, which sh will run.
rm "$dir"/*
rung=0 verdicts=''
gets() {
    rung=$((rung + 1))
    add_case "$rung" "$2" && echo "$rung" >>"$dir/ladder.txt"
    [ "$1" = passed ] || verdicts="${verdicts}FAIL $rung: $1?"
}
gets 'exit status 127, expected 0' 'echo 7; echo "sh: crashed" >&2; exit 127'
gets 'exit status 1, expected 0' 'echo 7; exit 1'
gets passed 'printf 7'
gets passed 'printf "7 \t\r\n\r\n"; echo debugging >&2'
gets passed "$long >&2 && echo 7"
gets passed 'case $ASAN_OPTIONS in detect_leaks=0:*) echo 7 ;; esac'
gets 'wrong answer' 'echo " 7"'
gets 'wrong answer' 'printf "7\000"'
gets 'crash: signal SEGV' 'echo 7; kill -SEGV $$'
gets 'crash: signal KILL' 'echo 7; kill -KILL $$'
gets 'endless output' 'yes "$(printf %01000d 7)"'
gets 'endless output' 'echo 7; cat /dev/zero >&2'
expect 1 "${verdicts}First failure, 1: *input:*sh: crashed?4 passed, 8 failed" '' runner sh

rm "$dir"/*
add_case one 'the question'
printf 'oops\r\n' >"$dir/one.err"
printf '1\r\n' >"$dir/one.status"
expect 0 "$pass" '' run 'echo 7; echo oops >&2; exit 1'
expect 1 "FAIL one: wrong message*oops*other*$fail" '' run 'echo 7; echo other >&2; exit 1'
expect 1 "FAIL one: exit status 0, expected 1*$fail" '' run 'echo 7; echo oops >&2'

finish
