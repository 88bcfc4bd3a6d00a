#!/bin/sh
# Feeds each NAME.in in DIR (by default, cases/ beside this script) to COMMAND and expects
#   stdout       to match NAME.out,
#   stderr       to match NAME.err, if there is one,
#   exit status  to be the number in NAME.status, or 0 if there is none.
# Like the judge, it forgives white space at the end of a line and of the output.
set -u

seconds=3        # for one case, where the system has `timeout`
max_bytes=65536  # of output kept, so that an endless printer cannot fill the disk
shown_lines=25   # of each text in a failure report

usage() {
    echo "usage: $0 [-d DIR] COMMAND [ARG...]" >&2
    exit 2
}

dir=$(dirname "$0")/cases
while getopts d: option; do
    case $option in
    d) dir=$OPTARG ;;
    *) usage ;;
    esac
done
shift $((OPTIND - 1))
[ $# -gt 0 ] || usage
if timeout -k 1 "$seconds" true 2>/dev/null; then set -- timeout -k 1 "$seconds" "$@"; fi

work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM

trimmed() { LC_ALL=C tr '\000' '?' <"$1" | LC_ALL=C sed 's/[[:space:]]*$//'; }
same() { [ "$(trimmed "$1")" = "$(trimmed "$2")" ]; }

show() {
    echo "  $1:"
    trimmed "$2" | LC_ALL=C tr -c '[:print:]\t\n' '[?*]' |
        awk -v most="$shown_lines" 'NR > most { print "    ..."; exit } { print "    " $0 }'
}

# Runs the case $stem, and prints what is wrong, if anything.
judge() {
    [ -f "$stem.out" ] || { echo "no .out file"; return; }
    { "$@" <"$stem.in"; echo $? >"$work/status"; } 2>"$work/err" | head -c "$max_bytes" >"$work/out"
    status=$(cat "$work/status")
    expected_status=0
    [ ! -f "$stem.status" ] || expected_status=$(cat "$stem.status")
    if [ "$1" = timeout ] && [ "$status" = 124 ]; then
        echo "still running after $seconds seconds"
    elif [ "$status" != "$expected_status" ]; then
        echo "exit status $status, expected $expected_status"
    elif ! same "$stem.out" "$work/out"; then
        echo "wrong answer"
    elif [ -f "$stem.err" ] && ! same "$stem.err" "$work/err"; then
        echo "wrong message"
    fi
}

passed=0
failed=0
for input in "$dir"/*.in; do
    [ -f "$input" ] || { printf 'no cases in %s\n' "$dir" >&2; break; }
    stem=${input%.in}
    problem=$(judge "$@")
    if [ -z "$problem" ]; then
        passed=$((passed + 1))
        continue
    fi
    failed=$((failed + 1))
    printf 'FAIL %s: %s\n' "${stem##*/}" "$problem"
    show input "$input"
    [ -f "$stem.out" ] || continue
    show expected "$stem.out"
    show actual "$work/out"
    [ ! -s "$stem.err" ] || show "expected stderr" "$stem.err"
    [ ! -s "$work/err" ] || show "actual stderr" "$work/err"
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
