#!/bin/sh
# Looks for a random input on which a command disagrees with the reference, and shrinks it.
# run.sh is the judge. DRAGON_SEARCH may name a dragon-search that is already built.
[ -z "${ZSH_VERSION-}" ] || emulate sh
set -u

tests=$(dirname "$0") count=200 max_count=2147483647 seconds=5
patience=45 # seconds, since each try at shrinking may take the whole time limit
usage="usage: stress.sh [-n COUNT] [-t SECONDS] COMMAND [ARG...]
Tries COUNT random inputs ($count by default, at most $max_count), for $seconds seconds each.
A failure's smallest form goes to stdout. For a failure at the time limit, shrinking stops
after $patience seconds."
give_up() { printf '%s\n' "$1" >&2 && exit 2; }
progress() { [ ! -t 2 ] || printf '\r%-40s\r' "$1" >&2; }
cannot_write() { progress '' && give_up "cannot write a temporary file in ${work%/*}"; }

case ${1-} in -h | --help) echo "$usage" && exit 0 ;; esac
while getopts n:t: option; do
    case $option in n) count=$OPTARG ;; t) seconds=$OPTARG ;; *) give_up "$usage" ;; esac
done
shift $((OPTIND - 1))
{ [ $# -gt 0 ] && [ "$seconds" -gt 0 ] && [ "$count" -gt 0 ] && [ "$count" -le "$max_count" ]; } \
    2>/dev/null || give_up "$usage"

# A closing terminal sends HUP twice, so further signals are ignored.
# rm gets no input, since an alias or a wrapper may make it ask first.
# shellcheck disable=SC2317,SC2329 # the traps call it
clean_up() { trap '' HUP INT PIPE TERM && rm -rf "$work"; } </dev/null

# The template is there because, without one, the mktemp of macOS ignores TMPDIR.
work=$(mktemp -d "${TMPDIR:-/tmp}/dragon.XXXXXX") || exit 2
trap clean_up EXIT
trap 'clean_up; progress ""; exit 130' HUP INT PIPE TERM
mkdir "$work/try"

# Built outside the checkout, which may be read-only or hold a stale build folder.
# Regeneration is off: this build is used once, and Ninja would regenerate it without end if a
# file is dated in the future.
search=${DRAGON_SEARCH:-$work/build/dragon-search}
progress building
[ -n "${DRAGON_SEARCH-}" ] || {
    cmake -S "$tests/.." -B "$work/build" -DCMAKE_SUPPRESS_REGENERATION=ON &&
        cmake --build "$work/build" -t dragon-search
} >"$work/log" 2>&1 || give_up "$(cat "$work/log" && echo 'cannot build dragon-search')"

list() { "$search" "$@" >"$work/list" || give_up "dragon-search failed with exit status $?"; }

# If there is no time limit, run.sh says so on the first input only.
export DRAGON_WARNED=''
judge() {
    sh "$tests/run.sh" -t "$seconds" -d "$work/try" -- "$@" >"$work/verdict"
    judged=$? DRAGON_WARNED=yes
    return "$judged"
}

out_of_patience() {
    grep -qs '^FAIL try: time limit' "$work/report" && [ "$(date +%s)" -ge "$deadline" ]
}

# find_failure LABEL COMMAND...: tries the list from line $line on, and saves the first failure.
find_failure() {
    label=$1
    shift
    tail -n "+$line" "$work/list" >"$work/untried" || cannot_write
    while IFS="=" read -r text answer; do
        if out_of_patience; then
            echo "stopped shrinking after $patience seconds: a smaller input may fail too" >&2
            break
        fi
        progress "$label $line"
        line=$((line + 1))
        printf %b "$text" >"$work/try/try.in" || cannot_write
        echo "$answer" >"$work/try/try.out" || cannot_write
        judge "$@" && continue
        [ -s "$work/verdict" ] || exit 2 # run.sh could not judge, and has said why
        cat "$work/verdict" >"$work/report" || cannot_write
        cat "$work/try/try.in" >"$work/found.in" || cannot_write
        progress '' && return 0
    done <"$work/untried"
    progress '' && return 1
}

# A longer list begins with the shorter one, so it can grow as it is used up.
line=1 listed=0
until [ -f "$work/report" ]; do
    [ "$listed" -lt "$count" ] || { echo "$listed inputs agreed with the reference" >&2 && exit 0; }
    listed=$((2 * listed + 10))
    [ "$listed" -lt "$count" ] || listed=$count
    list "$listed"
    find_failure input "$@"
done

deadline=$(($(date +%s) + patience))
while list <"$work/found.in"; do
    line=1
    find_failure shrinking "$@" || break
done

# run.sh's report, with the whole input. The verdict goes below it, so as to stay on the screen.
sed -n 's/^  input,/input,/p' "$work/report" >&2
cat "$work/found.in"
sed -n '$d; 1s/ try:/:/p; /^  expected:/,$p' "$work/report" >&2
exit 1
