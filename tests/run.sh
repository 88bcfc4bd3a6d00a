#!/bin/sh
# Runs a command on each case, smallest first, and shows the first failure in full.
tests=$(dirname "$0")
# shellcheck source=support/judge.sh
. "$tests/support/judge.sh"

usage="usage: run.sh [-d DIR] COMMAND [ARG...]
Feeds each NAME.in in DIR (by default, tests/cases) to COMMAND, allows $seconds seconds, and expects
  stdout       to match NAME.out,
  stderr       to match NAME.err, if there is one,
  exit status  to be the number in NAME.status, or 0 if there is none.
White space at the end of a line or of the output is forgiven."

case ${1-} in -h | --help) echo "$usage" && exit 0 ;; esac
dir=$tests/cases
while getopts d: option; do
    case $option in
    d) dir=$OPTARG ;;
    *) give_up "$usage" ;;
    esac
done
shift $((OPTIND - 1))
[ $# -gt 0 ] || give_up "$usage"

# Smallest means the fewest numbers, then the lowest generations, then the fewest bytes.
for input in "$dir"/*.in; do
    [ -f "$input" ] || continue
    size=$(LC_ALL=C awk '{ numbers += NF; bytes += length($0) } NF == 4 { generations += $4 }
        END { print numbers + 0, generations + 0, bytes + 0 }' <"$input")
    name=${input##*/}
    printf '%s /%s\n' "$size" "${name%.in}"
done | LC_ALL=C sort -k 1,1n -k 2,2n -k 3,3n >"$work/by-size"
[ -s "$work/by-size" ] || printf 'no cases in %s\n' "$dir" >&2

passed=0
failed=0
while IFS=/ read -r _ name; do
    if judge "$dir/$name" "$@"; then
        passed=$((passed + 1))
        continue
    fi
    exit_unless_started 1
    failed=$((failed + 1))
    printf 'FAIL %s: %s\n' "$name" "$fault"
    [ "$failed" -eq 1 ] || continue
    show input "$stem.in" 11
    [ ! -f "$stem.out" ] || show_results
done <"$work/by-size"
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
