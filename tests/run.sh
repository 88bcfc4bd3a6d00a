#!/bin/sh
# Runs a command on each case, in the order of ladder.txt, and explains the first failure.
# It needs no other script, so that it can be copied or linked anywhere.
# shellcheck disable=SC2016 # what is in single quotes is expanded by the program that runs it
[ -z "${ZSH_VERSION-}" ] || emulate sh
set -u

dir=$(dirname "$0")/cases seconds=5 max_overruns=2 max_listed=4 max_bytes=$((64 * 1024 * 1024))
usage="usage: run.sh [-d DIR] [-t SECONDS] COMMAND [ARG...]
Feeds each NAME.in in DIR (by default, tests/cases) to COMMAND, allows $seconds seconds, and expects
  stdout       to match NAME.out,
  stderr       to match NAME.err, if there is one,
  exit status  to be the number in NAME.status, or 0 if there is none.
White space at the end of a line or of the output is forgiven. The names in DIR/ladder.txt go
first, then the rest by size. SECONDS is a whole number: the judge gives C++ 1, Java 3, Python 5.
At a terminal, the first $max_listed failures are listed, and after them only a time limit or
endless output. A pipe gets them all:
  tests/run.sh ./mine | cat"
give_up() { echo "$usage" >&2 && exit 2; }

# Progress has a descriptor of its own, as a signal can come while stderr is silenced. It is shown
# only if stdout is a terminal too, since it wipes the line that the cursor is on.
if [ -t 1 ] && [ -t 2 ]; then exec 3>&2; else exec 3>/dev/null; fi
progress() { printf '\r%-40.40s\r' "$1" >&3; }

case ${1-} in -h | --help) echo "$usage" && exit 0 ;; esac
while getopts d:t: option; do
    case $option in d) dir=$OPTARG ;; t) seconds=$OPTARG ;; *) give_up ;; esac
done
shift $((OPTIND - 1))
case $seconds in '' | 0* | *[!0-9]* | ???????*) give_up ;; esac
[ $# -gt 0 ] || give_up

# ---- Running a command within limits ----

# The judge ignores leaks. Without a trace, an error inside a vector names only the library's line.
# The caller's own options come later, and so win.
export ASAN_OPTIONS="detect_leaks=0:${ASAN_OPTIONS-}"
export UBSAN_OPTIONS="print_stacktrace=1:${UBSAN_OPTIONS-}"
unset FORCE_COLOR # it makes Node colour a number, even in a pipe

# limit SECONDS COMMAND...: runs the command in a process group of its own, and signals the group
# when the time is up. So the limit holds even if this script is suspended or killed.
if timeout "$seconds" true 2>/dev/null; then
    limit() { exec timeout "$@"; } # it sends TERM: some versions of uutils cannot send KILL
elif perl -e 1 2>/dev/null; then # macOS has no timeout
    stand_in='setpgrp; $SIG{ALRM} = sub { kill KILL => -$$ }; alarm shift; system @ARGV'
    limit() { exec perl -e "$stand_in" "$@"; }
else
    limit() { shift && exec "$@"; }
    [ -n "${DRAGON_WARNED-}" ] || echo "no time limit: found neither timeout nor perl" >&2
fi

# Two scripts for shells of their own, which learn from $run what to call their files.
export run max_bytes

# Becomes the command in its arguments, and leaves its process ID for end_run.
start='echo $$ >"$run.pid" && exec "$@"'

# Runs its arguments on $run.in. Saves $run.out, $run.err and, unless the time runs out,
# $run.status. The pipes wait for a child that is still writing.
#   keep   saves a stream. It uses tee, since head -c would lose its buffer when it is killed.
#   cap    is told tee's process ID. A byte past $max_bytes goes to $run.excess, and ends the run.
#   await  saves the status, or kills the command when the time is up, as it may ignore TERM.
capture='keep() { sh -c "echo \$\$; exec tee \"\$run.$1\"" | cap; }
    cap() {
        read -r tee_pid && tail -c "+$((max_bytes + 1))" | head -c 1 >>"$run.excess"
        [ ! -s "$run.excess" ] || kill "$tee_pid" $$
    }
    await() { trap "kill -KILL $1; exit" TERM; wait "$1"; echo $? >"$run.status"; }
    { { "$@" <"$run.in" 2>&3 3>&- & await $!; } | keep out 3>&-; } 3>&1 | keep err'

# Leaves nothing running. BusyBox's timeout makes no group, so the command itself is killed too.
end_run() {
    [ -n "$group" ] || return 0
    [ -s "$run.status" ] || { read -r pid <"$run.pid" && kill -KILL "$pid"; kill -KILL "$group"; }
    kill -KILL "-$group"
    wait "$group"
    group=
} 2>/dev/null

# A closing terminal sends HUP twice, so further signals are ignored. The folder is moved before it
# is removed, so that nothing that outlives the run can add a file to it meanwhile.
# mv and rm get no input, since an alias or a wrapper may make them ask first.
clean_up() {
    trap '' HUP INT PIPE TERM
    end_run
    mv "$work" "$work.old" 2>/dev/null
    rm -rf "$work" "$work.old"
} </dev/null

# The template is there because, without one, the mktemp of macOS ignores TMPDIR.
group='' work=$(mktemp -d "${TMPDIR:-/tmp}/dragon.XXXXXX") || exit 2
trap clean_up EXIT
trap 'clean_up; progress ""; exit 130' HUP INT PIPE TERM

# exit_unless_writable NEW_FILE: on a full disk, the list of cases or a solution's output is lost,
# and any verdict would be false.
exit_unless_writable() {
    echo >"$1" && return
    printf 'cannot write a temporary file in %s\n' "${work%/*}" >&2
    exit 2
}

# ---- Judging one case ----

trimmed() {
    LC_ALL=C tr '\000' '?' <"$1" >"$work/text" && LC_ALL=C sed 's/[[:space:]]*$//' "$work/text"
}
same() {
    cmp -s "$1" "$2" || { one=$(trimmed "$1") && two=$(trimmed "$2") && [ "$one" = "$two" ]; }
}

# judge COMMAND...: runs the case $stem, and sets $verdict to "passed" or to what is wrong.
judge() {
    progress "$name"
    cat <"$stem.in" >"$run.in" && touch -a -t 200001010000 "$run.in" # see never_read
    limit "$seconds" sh -c "$capture" capture sh -c "$start" dragon-start "$@" >/dev/null 2>&1 &
    group=$! code=''
    { wait "$group"; read -r code <"$run.status"; } 2>/dev/null
    end_run
    progress ''

    expected_code=0
    [ ! -f "$stem.status" ] || expected_code=$(tr -d ' \t\r\n' <"$stem.status")
    if [ -s "$run.excess" ]; then
        verdict="endless output"
    elif [ -z "$code" ]; then
        verdict="time limit: still running after $seconds s"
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

# A shell that cannot start a command says why under its own name, which judge has given it.
exit_unless_started() {
    read -r reason <"$run.err"
    [ "${reason%%:*}" = dragon-start ] || return
    printf 'cannot start the command: %s:%s\n' "$1" "${reason##*:}" >&2
    [ ! -f "$1" ] || echo "Give a command, such as ./mine or python3 mine.py." >&2
    exit 1
}

# Adds to a failed case's verdict that NAME.out is empty, as a failed "dragon-curve > NAME.out"
# leaves it. A case with an .err or a .status is exempt, since it may well expect no output.
note_empty_answer() {
    [ -f "$stem.out" ] && [ ! -s "$stem.out" ] || return
    [ ! -f "$stem.err" ] && [ ! -f "$stem.status" ] || return
    case $verdict in
    "wrong answer") verdict="the .out file is empty" ;;
    *) verdict="the .out file is empty; $verdict" ;;
    esac
}

# Any way of reading the input, even mmap, renews the access time that judge set back. Some disks
# do not keep that time, so an old one counts only if our own reading renews it.
was_read() { [ -n "$(find "$run.in" -atime -1)" ]; }
never_read() { [ -s "$run.in" ] && ! was_read && cat "$run.in" >/dev/null && was_read; }

# ---- Showing a failure ----

# Of a stack trace from a sanitizer, Node or the JVM, keeps the error's message and the first frame
# that is not a library's. ASan's message is its summary, less the place if a frame gave one.
shorten_traces() {
    LC_ALL=C awk '
    BEGIN {
        c_frame = "^    #[0-9]+ +0x"; c_source = "[.](c|cc|cpp|cxx):[0-9]"
        c_library = "libsanitizer|compiler-rt|libstdc| in _.*[.]c:|[ /](stdio-common|stdlib)/"
        jvm_frame = "^\t+at [^ ]+[(].*[)]$"; jvm_library = "at (java|jdk|sun|kotlin)[.]"
        node_frame = "^    at .*(:[0-9]+:[0-9]+|<anonymous>|[(]index [0-9]+)[)]?( [{])?$"
        node_library = "[ (](node:|internal/|fs[.]js|<anonymous>[)]|index [0-9])"
        after_frames = "^$|^[ \t]+[.][.][.] [0-9]+ (more|lines)|^Node[.]js v|^SUMMARY: Undefined"
    }
    { sub(/\r$/, ""); frame = "" }
    $0 ~ c_frame { frame = ($0 ~ c_source && $0 !~ c_library) ? "own" : "library" }
    $0 ~ jvm_frame { frame = ($0 ~ jvm_library) ? "library" : "own" }
    $0 ~ node_frame { frame = ($0 ~ node_library) ? "library" : "own" }

    # Node lists the fields of an error in braces, which open on its last frame.
    in_braces && /^[ }]/ { in_braces = !/^[}]/; next }
    { in_braces = frame && /[{]$/ }

    /ERROR: AddressSanitizer: / { in_asan = 1 }
    { in_trace = in_asan || frame || (in_trace && $0 ~ after_frames) }
    !in_trace { print; found_own = 0; next }
    frame == "own" && !found_own { print; found_own = 1 }
    in_asan && /^SUMMARY/ { print(found_own ? $1 " " $2 " " $3 : $0) }'
}

# fit LINES: of a text with more lines than that, keeps a few from the start and more from the end,
# where an error is told. It also keeps only both ends of a very long line.
# It fails if it had to cut.
fit() {
    LC_ALL=C awk -v room="$1" -v width=75 '
    BEGIN { control = "\r|\302[\200-\237]"; lead = "[\300-\377]"; tail = "[\200-\277]*" }
    { gsub(control, "?"); gsub(/\t/, "    ") }
    length($0) > 2 * width {
        start = substr($0, 1, width); sub(lead tail "$", "", start)
        end = substr($0, length($0) - width + 1); sub("^" tail, "", end)
        $0 = start " ... " end; cut = 1
    }
    { line[NR] = $0 }
    END {
        first = int(room / 3); last = room - first - 1
        for (n = 1; n <= NR; n++) {
            if (NR <= room || n <= first || n > NR - last) print "    " line[n]
            else if (n == first + 1) print "    ..."
        }
        exit (cut || NR > room)
    }'
}

# show TITLE FILE LINES: fails if the text did not fit.
# Control characters become "?", in ASCII and in UTF-8, while Korean passes through whole.
show() {
    echo "  $1:"
    { [ "$(wc -c <"$2")" -le 65536 ] || head -c 8192 "$2"; tail -c 65536 "$2"; } | # it may be huge
        LC_ALL=C tr '\000-\010\013\014\016-\037\177' '?' | shorten_traces | fit "$3"
}

# note_unless_ascii FILE: uses tr, since grep can overlook the zero bytes of UTF-16.
note_unless_ascii() {
    [ "$(LC_ALL=C tr -d '\t-\r -~' <"$1" | wc -c)" -gt 0 ] || return 0
    printf '  %s is not plain ASCII: save it as digits and spaces, with no byte-order mark.\n' \
        "${1##*/}"
}

# The solution's stderr comes last, so that its error stays on the screen if the top scrolls away.
show_failure() {
    input_lines=6 output_lines=4 error_lines=8
    printf 'First failure, %s: %s\n' "$name" "$verdict"
    title=input
    ! never_read || title="input, which it never read"
    show "$title" "$stem.in" "$input_lines" || echo "  stress.sh may find a smaller one."
    printf '  file: %s\n' "$stem.in"
    note_unless_ascii "$stem.in"
    [ -f "$stem.out" ] || return
    note_unless_ascii "$stem.out"
    show expected "$stem.out" "$output_lines"
    show actual "$run.out" "$output_lines"
    [ ! -s "$stem.err" ] || show "expected stderr" "$stem.err" "$output_lines"
    if [ "$code" = 127 ] && [ -n "${MSYSTEM-}" ]; then
        echo "  In Git Bash, 127 can be a stack overflow, a division by zero or a bad DLL."
    fi
    [ ! -s "$run.err" ] || show "actual stderr" "$run.err" "$error_lines"
}

# ---- All cases ----

# Notepad saves 2.in as 2.in.txt and 2.out as 2.out.txt, and Explorer hides the .txt.
# 2.OUT is not named, since it works on the disks of macOS and Windows.
for file in "$dir"/*; do
    [ -f "$file" ] || continue
    case $file in
    *.IN | *.In | *.iN | *.[iI][nN].[tT][xX][tT])
        printf '%s was not tried, because its name does not end in .in\n' "${file##*/}" >&2
        ;;
    *.[oO][uU][tT].[tT][xX][tT])
        printf '%s was not used, because its name does not end in .out\n' "${file##*/}" >&2
        ;;
    esac
done

for input in "$dir"/*.in; do [ ! -f "$input" ] || wc -c -- "$input"; done |
    LC_ALL=C sort -n | LC_ALL=C sed 's|.*/||; s/[.]in$//' >"$work/by-size"
# The ladder may have CRLF line ends, or none after its last name.
{ cat "$dir/ladder.txt" 2>/dev/null; echo; cat "$work/by-size"; } |
    LC_ALL=C awk '{ sub(/\r$/, "") } !seen[$0]++' >"$work/order"
exit_unless_writable "$work/probe"
[ -s "$work/by-size" ] || printf 'no cases in %s\n' "$dir" >&2

passed=0 failed=0 unlisted=0 skipped=0 overruns=0
while IFS= read -r name; do
    stem=$dir/$name run=$work/$((passed + failed))
    [ -f "$stem.in" ] || continue
    [ "$overruns" -lt "$max_overruns" ] || { skipped=$((skipped + 1)) && continue; }
    verdict="no .out file"
    [ ! -f "$stem.out" ] || judge "$@"
    case $verdict in "time limit:"* | "endless output") overran=true ;; *) overran=false ;; esac
    if "$overran"; then overruns=$((overruns + 1)); fi
    if [ "$verdict" = passed ]; then
        passed=$((passed + 1))
    else
        exit_unless_writable "$run.probe"
        failed=$((failed + 1))
        note_empty_answer
        # A long list would push the compiler's warnings and an earlier verdict off the screen.
        # An overrun is always listed, since it is the reason for any skipped cases.
        if [ -t 1 ] && [ "$failed" -gt "$max_listed" ] && ! "$overran"; then
            unlisted=$((unlisted + 1))
        else
            printf 'FAIL %s: %s\n' "$name" "$verdict" 2>/dev/null # quiet when piped into head
        fi
        [ "$failed" -gt 1 ] || report=$(show_failure)
        UBSAN_OPTIONS=${UBSAN_OPTIONS#print_stacktrace=1:} # a trace is slow, and no other is shown
    fi
    # shellcheck disable=SC2217 # an rm that asks first would take its answer from the list of cases
    rm -f "$run".* </dev/null
done <"$work/order"

exec 2>/dev/null # quiet when piped into head
[ "$unlisted" -eq 0 ] || echo "... and $unlisted more"
[ "$failed" -eq 0 ] || printf '%s\n' "$report"
printf '%d passed, %d failed' "$passed" "$failed"
if [ "$skipped" -gt 0 ]; then echo ", $skipped skipped"; else echo; fi
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
