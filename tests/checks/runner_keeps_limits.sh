#!/bin/sh
# run.sh ends what runs too long, leaves nothing behind, and does not blame a solution for its
# surroundings.
# Usage: runner_keeps_limits.sh AT_TERMINAL
# shellcheck disable=SC2016 # what is in single quotes is expanded by the solution
tests=$(dirname "$0")/..
# shellcheck source=../support/each_shell.sh
. "$tests/support/each_shell.sh"
launcher=$1
export TMPDIR="$work/tmp"
mkdir "$TMPDIR"
add_case one 'the question'

# The default limit of 5 seconds is tested in the background, to save time.
run 'read -r _; sleep 3; echo late; sleep 4; echo 7' >"$work/default" &

# within SECONDS SOLUTION: a process that outlives the run shows by writing to 9.
within() { (runner -t "$1" sh -c "$2" 9>&1; echo "status $?") | cat; }
survive='sleep 3; echo survived >&9'

echo 'grep -q question && echo debugging >/dev/tty && echo 7' >"$work/a=b"
expect 1 '' 'cannot start the command: *a=b: *denied?Give a command*mine.py.' runner "$work/a=b"
chmod +x "$work/a=b"
expect 0 "$pass" '' runner "$work/a=b"
expect 0 "$pass" '' run '{ sleep 1; echo 7; } 2>/dev/null & exit' # as with exec > >(tee log)
expect 0 "$pass?status 0" '' within 1 'sleep 20 9>&- & echo 7'
expect 0 'status 130' '' within 9 "kill -INT -\$JOB; $survive"
expect 0 'status 130' '' within 9 "kill -TERM -\$JOB; $survive"

# FORCE_COLOR, under which Node colours the answer, does not reach the solution.
in_colour() (export FORCE_COLOR=1 && run "$1")
expect 0 "$pass" '' in_colour 'echo "${FORCE_COLOR+coloured }7"'

# A closing terminal sends a second HUP, here just as the folder is to be removed.
hup_again='[ "$1" != -rf ] || kill -HUP -$JOB; real "$@"'
expect 0 'status 130' '' with rm "$hup_again" within 9 "trap '' HUP; kill -HUP -\$JOB; $survive"

uutils='[ "$1 $2" != "-s KILL" ] || { shift 3 && exec "$@"; }; real "$@"' # sends no KILL
expect 0 "FAIL one: time limit*$fail?status 1" '' \
    with timeout "$uutils" within 1 "read -r _; $survive"

if timeout --help 2>&1 | grep -q BusyBox; then
    # Its timeout makes no process group, so a child can outlive Ctrl-C and go on making files.
    TMPDIR=$work/busy && mkdir "$TMPDIR"
    litter='set -- "$TMPDIR"/*; for i in $(seq 9999); do
        true >"$1/file-$i" || break; [ "$i" != 99 ] || kill -INT -$JOB; done & wait'
    expect 130 '' '' run "$litter"
    expect 0 '' '' ls -A "$TMPDIR"
    TMPDIR=$work/tmp
else
    expect 0 "$pass?status 0" '' within 1 "{ $survive; } >/dev/null 2>&1 & echo 7"
    TMPDIR=$work # a killed runner cannot remove its folder
    expect 0 'status 137' '*' within 1 "trap '' TERM; kill -KILL -\$JOB; $survive"
    TMPDIR=$work/tmp
    mkfifo "$work/job" # Ctrl-Z, and fg once the limit has passed
    { read -r job <"$work/job" && sleep 2 && kill -CONT "-$job"; } &
    expect 0 "$pass?status 0" '' within 1 "echo \$JOB >'$work/job'; kill -STOP -\$JOB; echo 7"
fi

add_case two 'the second question' && add_case three 'the very last question'
stopped="FAIL one: time limit*FAIL two: time limit*$unread*?0 passed, 2 failed, 1 skipped"
expect 0 "$stopped?status 1" '' within 1 "trap '' TERM; echo 7; $survive"

# A time limit counts towards that stop even if the .out file is empty.
: >"$dir/one.out"
stopped='FAIL one: the .out file is empty; time limit*FAIL two: time limit*2 failed, 1 skipped'
expect 0 "$stopped?status 1" '' within 1 "$survive"
add_case one 'the question'

# A failed write is not blamed on the solution, whether it comes before the first case or during
# one. A file size limit of 0 stands in for a full disk, and so does moving run.sh's folder away.
cannot_write="*cannot write a temporary file in $TMPDIR"
no_room() { (trap '' XFSZ && ulimit -f 0 && run 'echo 7' 2>&1; echo "status $?") | cat; }
expect 0 "$cannot_write?status 2" '' no_room
expect 2 '' "$cannot_write" runner sh -c 'mv "${run%/*}" "$0"; echo 7' "$work/moved"

# A case's output is removed before the next case runs.
expect 0 '3 passed, 0 failed' '' run 'grep -rqs stale "$TMPDIR" || echo 7; echo stale >&2'

# Tidying up takes no answer from the keyboard or the list of cases. If the tidying fails, the
# verdicts are the same.
all_wrong='FAIL one: *FAIL two: *FAIL three: *0 passed, 3 failed'
expect 1 "$all_wrong" '' asking run 'echo 8'
expect 0 '' '' cat "$work/heard"
TMPDIR=$work # the runner's folder stays behind
expect 0 '3 passed, 0 failed' '' with rm false with mv false run 'echo 7'
expect 1 "$all_wrong" '' with rm false with mv false run 'echo 8'
TMPDIR=$work/tmp

wait
expect 0 "FAIL one: time limit: still running after 5 s?*  input:*late?$fail" '' cat "$work/default"
expect 0 '' '' ls -A "$TMPDIR"
finish
