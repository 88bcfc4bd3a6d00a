#!/bin/sh
# run.sh passes a right solution, and fails and explains every other.
# Usage: runner_explains_failures.sh AT_TERMINAL
# shellcheck disable=SC2016 # what is in single quotes is expanded by the solution
tests=$(dirname "$0")/..
# shellcheck source=../support/each_shell.sh
. "$tests/support/each_shell.sh"
at_terminal=$1
ample=60 # seconds in which even a busy machine writes 64 MiB

expect 2 '' 'usage: *' runner
expect 2 '' 'usage: *' runner -t 0 true
expect 2 '' 'usage: *' runner -t 0.5 true
expect 0 'usage: *' '' "$program" "$script" --help
expect 1 '0 passed, 0 failed' 'no cases in *' run 'echo 7'
echo 'the question' >"$dir/one.in"
file="  file: $dir/one.in"
expect 1 "FAIL one: no .out file?First*$file?$fail" '' run 'echo 7'

# From here on, the script stands alone.
cp "$script" "$work/run.sh" && script=$work/run.sh
echo 7 >"$dir/one.out"

# Only a file that is there gets the advice to give a command.
expect 1 '' 'cannot start the command: ./no-such-solution: *[dy]' runner ./no-such-solution
: >"$work/mine.cpp"
beside_it() (cd "$work" && runner "$1")
advice='Give a command, such as ./mine or python3 mine.py.'
expect 1 '' "cannot start the command: ./mine.cpp: *denied?$advice" beside_it ./mine.cpp

# The reason is the shell's own. For a missing command that is "not found", but dash says
# "Permission denied" if PATH holds a folder that the user cannot search.
complaint=$(cd "$work" && sh -c 'exec mine.cpp' 2>&1)
expect 1 '' "cannot start the command: mine.cpp:${complaint##*:}?$advice" beside_it mine.cpp

# Both ends of long output are shown. Korean stays readable, even where a long line is cut, and
# control characters do not get through.
long='awk "BEGIN { for (i = 1; i <= 30000; i++) print \"row \" i }"'
last='row 29999?    row 30000'
ends="actual:?    row 1?    ...?    $last?  actual stderr:?    row 1?    row 2*...*$last"
expect 1 "FAIL one: wrong answer*$ends?$fail" '' run "$long; $long >&2"
korean='printf "정답: 4\033[2J\302\233!\r\n%0200d: 4" 0 | sed s/0/정/g'
expect 1 "*    정답: 4[?][[]2J[?]!?    정정*정 ... 정*정정: 4?$fail" '' run "$korean"
expect 1 "*actual:?  actual stderr:*$last?$fail" '' run "$long >&2"

# With no ladder, failures are named smallest first, and then the first is shown in full.
add_case a-long "$(printf %0100d 0)"
named='FAIL one: wrong answer?FAIL a-long: wrong answer'
shown="input:?    the question?$file?  expected:?    7?  actual:?    THE QUESTION"
expect 1 "$named?First failure, one: *$shown?0 passed, 2 failed" '' run 'tr a-z A-Z'

# A ladder sets the order, however its lines end.
add_case third 'the third question'
for ladder in 'third\na-long' 'third\r\na-long\r\n'; do
    printf %b "$ladder" >"$dir/ladder.txt"
    expect 1 'FAIL third: *FAIL a-long: *FAIL one: *0 passed, 3 failed' '' run 'echo 8'
done

# A terminal gets four failures and a count of the rest. A pipe gets them all, even at a terminal.
rm "$dir"/*
for name in 1 2 3 4; do add_case "$name" 'echo 8'; done
add_case 6 'echo 7'
to_terminal() { watch sh -c '"$@" 2>/dev/null; echo "status $?"' sh "$@"; } # without the progress
to_pipe() { watch sh -c '"$@" | cat' sh "$@"; }
four=$(printf 'FAIL %s: wrong answer?' 1 2 3 4) launcher=to_terminal
expect 0 "${four}First failure, 1: *?1 passed, 4 failed?status 1" '' runner sh
add_case 5 'echo 8'
expect 0 "$four... and 1 more?First failure, 1: *?1 passed, 5 failed?status 1" '' runner sh
launcher=to_pipe
expect 0 "${four}FAIL 5: wrong answer?First failure, 1: *?1 passed, 5 failed" '' runner sh
launcher=watch
expect 0 '*FAIL 4: wrong answer?<5<~<6<~... and 2 more?First*0 passed, 6 failed' '' run 'echo 8'

# A later failure is listed only if it counts towards the stop, even when no case is then skipped.
launcher=to_terminal
printf '%s\n' 1 2 3 4 5 6 7 8 >"$dir/ladder.txt"
add_case 5 'sleep 9' && add_case 6 'echo 8'
listed="${four}FAIL 5: time limit: still running after 1 s?... and 1 more"
expect 0 "$listed?First*?0 passed, 6 failed?status 1" '' runner -t 1 sh
add_case 5 'cat /dev/zero' && add_case 7 'cat /dev/zero' && add_case 8 'echo 7'
: >"$dir/7.out"
listed="${four}FAIL 5: endless output?FAIL 7: the .out file is empty; endless output?... and 1 more"
expect 0 "$listed?First*?0 passed, 7 failed, 1 skipped?status 1" '' runner -t "$ample" sh
launcher='command'

# A solution is told that it never read its input when that is so, and not otherwise.
rm "$dir"/* && add_case one 'the question'
expect 1 "*$unread?    the question*stderr:?    syntax error?$fail" '' run 'echo syntax error >&2'
expect 1 "*$unread*$fail" '' run "cat <'$dir/one.in'"
expect 1 "*crash*$unread*$fail" '' run 'kill -SEGV $$'
for reads in 'read -r _; kill -ABRT $$' 'read -r _; echo 0' 'head -c 1' 'cat /dev/stdin'; do
    expect 1 "*  input:*$fail" '' run "$reads"
done
expect 1 "*  input:*$fail" '' with find true run true # as if access times were not kept
: >"$dir/one.in"
expect 1 "*  input:*$fail" '' run true

# A solution that fails is run only once.
add_case one 'the question'
expect 1 "*$fail" '' run "echo ran >>'$work/runs'"
expect 0 ran '' cat "$work/runs"

# An input of six short lines is shown whole. Only one that is cut gets the advice to shrink it.
numbers() { awk -v last="$1" 'BEGIN { for (i = 1; i <= last; i++) print i }'; }
add_case one "$(numbers 6)"
whole="input:?    1?    2?    3?    4?    5?    6?$file?  expected:?    7?  actual:"
expect 1 "*$whole?$fail" '' run 'read -r _'
add_case one "$(numbers 7)"
ends='input:?    1?    2?    ...?    5?    6?    7' smaller='  stress.sh may find a smaller one.'
expect 1 "*$ends?$smaller?$file?  expected:*actual:?$fail" '' run 'read -r _'
printf %s "$(numbers 7)" >"$dir/one.in" # no final newline
expect 1 "*$ends?$smaller?$file*" '' run 'read -r _'
add_case one "$(printf %0200d 1)"
expect 1 "*0 ... 0*1?$smaller?$file*" '' run 'read -r _'

# A case's file is named if it has a byte-order mark or is in UTF-16, but not for a tab, a CRLF or
# the solution's own Korean.
printf '\357\273\2773\n' >"$dir/one.in" && printf '7\000\n\000' >"$dir/one.out"
not_ascii='is not plain ASCII: save it as digits and spaces, with no byte-order mark.'
expect 1 "FAIL one: wrong answer*$file?  one.in $not_ascii?  one.out $not_ascii?  expected:*" '' \
    run 'echo 7'
printf '3\t3\r\n' >"$dir/one.in" && printf '7\r\n' >"$dir/one.out"
expect 1 "*$file?  expected:?    7?  actual:?    정답?$fail" '' run 'echo 정답'

# Stderr gets eight lines.
add_case one "$(numbers 8)"
expect 1 "*stderr:?$(numbers 8 | sed 's/^/    /')?$fail" '' run 'cat >&2'
add_case one "$(numbers 9)"
expect 1 "*stderr:?$(numbers 9 | sed '3d; s/4/.../; s/^/    /')?$fail" '' run 'cat >&2'

# The caller's options for the sanitizers come last, and so win.
with_options() (export ASAN_OPTIONS=mine=1 UBSAN_OPTIONS=mine=2 && run "$1")
expect 1 "*actual:?    detect_leaks=0:mine=1?    print_stacktrace=1:mine=2?$fail" '' \
    with_options 'echo "$ASAN_OPTIONS"; echo "$UBSAN_OPTIONS"'

# UBSan is asked for a trace only until the failure that is shown.
add_case one 'the question' && add_case two 'the second question'
expect 1 'FAIL one: *?1 passed, 1 failed' '' with_options '[ "$UBSAN_OPTIONS" = mine=2 ] && echo 7'
rm "$dir"/two.*

# A reader that has gone, as head does, causes no complaint, whether the case passes or fails.
mkfifo "$work/gone"
unheard() { run "read -r _ <'$work/gone'; $1" | { exec <&- && echo >"$work/gone"; }; }
expect 0 '' '' unheard 'echo 7'
expect 0 '' '' unheard 'echo 8'

# Only in Git Bash, and only for that status, is 127 explained.
add_case one 'the question'
in_system() (export MSYSTEM="$1" && run "$2")
expect 1 "*actual:?  In Git Bash, 127 *stack overflow*?$fail" '' in_system MINGW64 'exit 127'
expect 1 "*actual:?$fail" '' in_system MINGW64 'exit 1'
expect 1 "*actual:?$fail" '' in_system '' 'exit 127'

# Endless output is stopped even if a broken pipe ends nobody, as in Java. So is a child's, which
# shows here if it gets to write a whole GiB.
without_sigpipe() (trap '' PIPE && runner -t "$ample" sh -c "$1" 9>&1 | cat)
flood='read -r _; dd if=/dev/zero bs=1048576 count=1024 && echo survived >&9 & wait'
expect 0 "FAIL one: endless output*$fail" '' without_sigpipe "$flood"

# gets VERDICT SOLUTION: adds a case to the ladder. Its input is the solution, which sh will run.
rm "$dir"/*
rung=0 verdicts=''
gets() {
    rung=$((rung + 1))
    add_case "$rung" "$2" && echo "$rung" >>"$dir/ladder.txt"
    case $1 in passed | skipped) ;; *) verdicts="${verdicts}FAIL $rung: $1?" ;; esac
}
gets 'exit status 127, expected 0' 'echo 7; echo "sh: crashed" >&2; exit 127'
gets 'exit status 1, expected 0' 'echo 7; exit 1'
gets passed 'printf 7'
gets passed 'printf "7 \t\r\n\r\n"; echo debugging >&2'
gets passed "$long >&2 && echo 7"
gets 'wrong answer' 'echo " 7"'
gets 'wrong answer' 'printf "7\000"'
gets 'crash: signal SEGV' 'echo 7; kill -SEGV $$'
gets 'crash: signal KILL' 'echo 7; kill -KILL $$'
gets 'endless output' 'yes "$(printf %01000d 7)"'
gets 'endless output' 'echo 7; cat /dev/zero >&2'
gets skipped 'echo 7'
expect 1 "${verdicts}First failure, 1: *input:*sh: crashed?3 passed, 8 failed, 1 skipped" '' \
    runner -t "$ample" sh

# A case whose name is nearly right is named, whatever the verdicts. No other file or folder is.
rm "$dir"/* && add_case one 'the question'
(cd "$dir" && touch a.out desktop.ini notes.txt main.txt PLUGIN one.in.bak && mkdir OLD.IN)
(cd "$dir" && touch 2.OUT layout.txt one.out.bak && mkdir old.out.txt)
expect 0 "$pass" '' run 'echo 7'
(cd "$dir" && touch 2.in.txt 3.IN.TXT '4 b.In' THREE.IN && rmdir OLD.IN old.out.txt)
misnamed=$(printf '%s was not tried, because its name does not end in .in\n' \
    2.in.txt 3.IN.TXT '4 b.In' THREE.IN)
expect 0 "$pass" "$misnamed" run 'echo 7'
expect 1 "FAIL one: wrong answer*$fail" "$misnamed" run 'echo 8'
rm "$dir/one.in"
expect 1 '0 passed, 0 failed' "$misnamed?no cases in $dir" run 'echo 7'
rm "$dir"/* && touch "$dir/2.in" "$dir/2.out.txt" "$dir/3.OUT.TXT"
misnamed=$(printf '%s was not used, because its name does not end in .out\n' 2.out.txt 3.OUT.TXT)
expect 1 "FAIL 2: no .out file*$fail" "$misnamed" run 'echo 7'

rm "$dir"/*
add_case one 'the question'
printf 'oops\r\n' >"$dir/one.err"
printf '1\r\n' >"$dir/one.status"
expect 0 "$pass" '' run 'echo 7; echo oops >&2; exit 1'
expect 1 "FAIL one: wrong message*oops*other*$fail" '' run 'echo 7; echo other >&2; exit 1'
expect 1 "FAIL one: exit status 0, expected 1*$fail" '' run 'echo 7; echo oops >&2'

# An empty .out is named in place of a wrong answer, and before any other failure.
rm "$dir"/* && add_case one 'the question'
expect 1 "FAIL one: wrong answer?First failure, one: wrong answer?*$fail" '' run true
: >"$dir/one.out"
empty='the .out file is empty' exited='exit status 3, expected 0'
shown="  input:?    the question?$file?  expected:?  actual:?    7"
expect 1 "FAIL one: $empty?First failure, one: $empty?$shown?$fail" '' run 'read -r _; echo 7'
expect 1 "FAIL one: $empty; crash: signal SEGV?First*$fail" '' run 'kill -SEGV $$'
expect 0 "$pass" '' run true
add_case earlier 'shorter' # so that the empty .out is the second failure
expect 1 "FAIL earlier: $exited?FAIL one: $empty; $exited?First*0 passed, 2 failed" '' run 'exit 3'

# A case with an .err or a .status may well expect no output, so its empty .out is not named.
rm "$dir"/earlier.* && : >"$dir/one.err"
expect 1 "FAIL one: wrong answer?First*$fail" '' run 'echo 7'
rm "$dir/one.err" && echo 0 >"$dir/one.status"
expect 1 "FAIL one: wrong answer?First*$fail" '' run 'echo 7'

finish
