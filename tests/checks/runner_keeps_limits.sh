#!/bin/sh
# run.sh ends what hangs, leaves nothing behind, and does not blame a solution for its surroundings.
# Usage: runner_keeps_limits.sh AT_TERMINAL
# shellcheck disable=SC2016 # what is in single quotes is expanded by the solution
tests=$(dirname "$0")/..
shells='dash bash zsh busybox perl'
# shellcheck source=../support/each_shell.sh
. "$tests/support/each_shell.sh"
launcher=$1
export TMPDIR="$work/tmp"
mkdir "$TMPDIR"
add_case one 'the question'

# The default limit is sat out beside the rest.
run 'sleep 3; echo late; sleep 4; echo 7' >"$work/default" &

# The limit is 1 second, and the output takes in what any process writes to 9 after the run.
briefly() { (runner -t 1 sh -c "$1" 9>&1; echo "status $?") | cat; }
survive='sleep 3; echo survived >&9'

echo 'grep -q question && echo debugging >/dev/tty && echo 7' >"$work/a=b"
expect 1 '' 'cannot start the command: *a=b: *denied' runner "$work/a=b"
chmod +x "$work/a=b"
expect 0 "$pass" '' runner "$work/a=b"
expect 0 "$pass" '' run '{ sleep 1; echo 7; } 2>/dev/null & exit' # as with exec > >(tee log)
expect 0 "$pass?status 0" '' briefly 'sleep 20 9>&- & echo 7'
expect 0 'status 130' '' briefly "kill -INT -\$JOB; $survive"
expect 0 'status 130' '' briefly "trap '' HUP; kill -HUP -\$JOB; $survive"

# These need a process group, which BusyBox's timeout does not make.
if [ "$CHECKED_SHELL" != busybox ]; then
    expect 0 "$pass?status 0" '' briefly "{ $survive; } >/dev/null 2>&1 & echo 7"
    TMPDIR=$work
    expect 0 'status *' '*' briefly "kill -KILL -\$JOB; $survive"
    TMPDIR=$work/tmp
    mkfifo "$work/job" # Ctrl-Z, and fg once the limit has passed
    { read -r job <"$work/job" && sleep 2 && kill -CONT "-$job"; } &
    expect 0 "$pass?status 0" '' briefly "echo \$JOB >'$work/job'; kill -STOP -\$JOB; echo 7"
fi

add_case two 'the second question' && add_case three 'the very last question'
hung="FAIL one: hang*FAIL two: hang*$hint?0 passed, 2 failed, 1 skipped"
expect 0 "$hung?status 1" '' briefly "trap '' TERM; echo 7; $survive"

wait
expect 0 "FAIL one: hang: * 5 s*late?$hint?$fail" '' cat "$work/default"
expect 0 '' '' ls -A "$TMPDIR"
finish
