#!/bin/sh
# Looks for a random input on which a command disagrees with the reference, and shrinks it.
# DRAGON_SEARCH may name a dragon-search that is already built.
tests=$(dirname "$0")
# shellcheck source=support/judge.sh
. "$tests/support/judge.sh"

count=200
patience=45 # seconds of shrinking after which a hang is reported as it stands
usage="usage: stress.sh [-n COUNT] COMMAND [ARG...]
Tries COUNT random inputs ($count by default). A failure's smallest form goes to stdout."
progress() { [ ! -t 2 ] || printf '\r%-40s\r' "$1" >&2; }

case ${1-} in -h | --help) echo "$usage" && exit 0 ;; esac
while getopts n: option; do
    case $option in n) count=$OPTARG ;; *) give_up "$usage" ;; esac
done
shift $((OPTIND - 1))
{ [ $# -gt 0 ] && [ "$count" -gt 0 ]; } 2>/dev/null || give_up "$usage"

search=${DRAGON_SEARCH:-$tests/../build/dragon-search}
progress building
[ -n "${DRAGON_SEARCH-}" ] || {
    cmake -S "$tests/.." -B "$tests/../build" && cmake --build "$tests/../build" -t dragon-search
} >"$work/log" 2>&1 || give_up "$(cat "$work/log" && echo 'cannot build dragon-search')"

# find_failure LABEL COMMAND...: tries the listed inputs in turn, and saves the first that fails.
find_failure() {
    label=$1 tried=0
    shift
    while IFS="=" read -r text answer; do
        if [ "${found%%:*}" = hang ] && [ "$(date +%s)" -ge "$deadline" ]; then
            echo "stopped shrinking after $patience seconds: a smaller input may fail too" >&2
            break
        fi
        progress "$label $((tried += 1))"
        echo "$answer" >"$work/try.out"
        printf %b "$text" >"$work/try.in"
        judge "$work/try" "$@" && continue
        progress '' && exit_unless_started 2
        cp "$work/try.in" "$work/found.in"
        found=$fault results=$(show_results)
        return 0
    done <"$work/list"
    progress '' && return 1
}

found=nothing
"$search" "$count" >"$work/list" || exit 2
find_failure input "$@" || { echo "$tried inputs agreed with the reference" >&2 && exit 0; }
deadline=$(($(date +%s) + patience))
while "$search" <"$work/found.in" >"$work/list" && find_failure shrinking "$@"; do :; done
cat "$work/found.in"
printf 'FAIL: %s\n%s\n' "$found" "$results" >&2
exit 1
