#!/bin/sh
# At a terminal, both scripts show what they are trying, and wipe it however they end.
# The checks that have no terminal see no progress at all.
# Usage: progress_leaves_no_trace.sh DRAGON_SEARCH AT_TERMINAL
# shellcheck disable=SC2016 # what is in single quotes is expanded by the program that runs it
tests=$(dirname "$0")/..
# shellcheck source=../support/each_shell.sh
. "$tests/support/each_shell.sh"
export DRAGON_SEARCH="$1"
at_terminal=$2
add_case one 'the question' && add_case two 'the second question'

launcher=watch

expect 0 '<one<~<two<~2 passed, 0 failed' '' run 'echo 7'
expect 0 '<one<~FAIL one: wrong answer?<two<~FAIL two: *0 passed, 2 failed' '' run 'echo 8'
expect 0 '<one<~cannot start *' '' runner ./no-such-solution
expect 0 '<one<~*' '' run 'kill -INT "-$JOB"; sleep 20'
expect 0 '<building<<input 1<~*' '' stress sh -c 'kill -INT "-$JOB"; sleep 20'

# With either stream sent elsewhere, run.sh shows no progress, and so wipes no label.
stdout_piped() { watch sh -c 'printf "mine: "; "$@" | tail -n 1' sh "$@"; }
stderr_piped() { watch sh -c 'printf "mine: "; "$@" 2>&1 >/dev/tty | cat' sh "$@"; }
for launcher in stdout_piped stderr_piped; do
    expect 0 'mine: 2 passed, 0 failed' '' run 'echo 7'
done

finish
