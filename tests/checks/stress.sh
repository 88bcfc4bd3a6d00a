#!/bin/sh
# stress.sh as a command: its usage, its report, and what it does with a crash or a hang.
# Usage: stress.sh DRAGON_SEARCH DRAGON_REFERENCE
tests=$(dirname "$0")/..
# shellcheck source=../support/expect.sh
. "$tests/support/expect.sh"
export DRAGON_SEARCH="$1" reference="$2"
stress() { sh "$tests/stress.sh" "$@"; }

expect 0 'usage: *' '' stress --help
expect 2 '' 'usage: *' stress
expect 2 '' 'usage: *' stress -n 0 "$reference"
expect 2 '' 'usage: *' stress -n many "$reference"
expect 2 '' 'cannot start the command: *no-such-solution*' stress ./no-such-solution
expect 0 '' '20 inputs agreed with the reference' stress -n 20 "$reference"
expect 1 '1?* 0' 'FAIL: wrong answer*expected:*0*actual:*-1' stress echo -1

# A solution that is right for one curve, and runs $1 on any more.
# shellcheck disable=SC2016 # expanded by the shell that runs it
with_two_curves() {
    stress sh -c 'read -r n; [ "$n" = 1 ] || eval "$1"; { echo 1; cat; } | "$reference"' sh "$1"
}
expect 1 '2?* 0?* 0' 'FAIL: crash: signal SEGV*' with_two_curves 'kill -SEGV $$'
expect 1 '2?* 0?* 0' 'FAIL: hang: *' with_two_curves 'sleep 20'

finish
