#!/bin/sh
# run.sh passes what the judge would pass, and fails and explains everything else.
tests=$(dirname "$0")/..
# shellcheck source=../support/expect.sh
. "$tests/support/expect.sh"
dir="$work/my cases"
mkdir "$dir"
run() { sh "$tests/run.sh" -d "$dir" sh -c "$1"; }
pass='1 passed, 0 failed'
fail='0 passed, 1 failed'

expect 2 '' 'usage: *' sh "$tests/run.sh"
expect 1 '0 passed, 0 failed' 'no cases in *' run 'echo 7'
echo 'the question' >"$dir/one.in"
expect 1 "FAIL one: no .out file*$fail" '' run 'echo 7'

echo 7 >"$dir/one.out"
expect 0 "$pass" '' run 'printf 7'
expect 0 "$pass" '' run 'printf "7 \t\r\n\r\n"; echo debugging >&2'
expect 1 "FAIL one: wrong answer*the question*expected:*7*actual:*8*$fail" '' run 'echo 8'
expect 1 "FAIL one: wrong answer*$fail" '' run 'echo " 7"'
expect 1 "FAIL one: wrong answer*$fail" '' run 'printf "7\000"'
expect 1 "FAIL one: exit status*$fail" '' run 'echo 7; kill -KILL $$'
expect 1 "FAIL one: *$fail" '*' run 'yes 7'
if command -v timeout >/dev/null; then
    expect 1 "FAIL one: *$fail" '' run 'echo 7; sleep 600'
fi

echo oops >"$dir/one.err"
echo 1 >"$dir/one.status"
expect 0 "$pass" '' run 'echo 7; echo oops >&2; exit 1'
expect 1 "FAIL one: wrong message*oops*other*$fail" '' run 'echo 7; echo other >&2; exit 1'
expect 1 "FAIL one: exit status 0, expected 1*$fail" '' run 'echo 7; echo oops >&2'

finish
