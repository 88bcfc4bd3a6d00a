# How run.sh and stress.sh judge a command on one case and show a failure. They set $tests.
# shellcheck shell=sh
[ -z "${ZSH_VERSION-}" ] || emulate sh
set -u
# shellcheck source=supervise.sh disable=SC2154
. "$tests/support/supervise.sh"

work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM
has_started=false

give_up() { echo "$1" >&2 && exit 2; }

trimmed() {
    LC_ALL=C tr '\000' '?' <"$1" >"$work/text" && LC_ALL=C sed 's/[[:space:]]*$//' "$work/text"
}

# White space at the end of a line or of the text is forgiven.
same() {
    cmp -s "$1" "$2" || { one=$(trimmed "$1") && two=$(trimmed "$2") && [ "$one" = "$two" ]; }
}

# judge STEM COMMAND...: succeeds only if the command is seen to pass. Otherwise $fault says why.
judge() {
    stem=$1
    shift
    fault="no .out file"
    [ -f "$stem.out" ] || return 1
    supervise "$work" "$stem.in" "$@"
    read -r code <"$work/status" || code=unknown
    expected_code=0
    [ ! -f "$stem.status" ] || expected_code=$(tr -d ' \t\r\n' <"$stem.status")
    if [ -s "$work/hang" ]; then
        fault="hang: still running after $seconds seconds"
    elif [ "$code" != "$expected_code" ]; then
        fault="exit status $code, expected $expected_code"
        case $code in
        126 | 127) "$has_started" || [ ! -s "$work/err" ] || fault="cannot start" ;;
        141) fault="endless output" ;;
        129 | 1[3-5]?) fault="crash: signal $(kill -l $((code - 128)))" ;;
        esac
    elif ! same "$stem.out" "$work/out"; then
        fault="wrong answer"
    elif [ -f "$stem.err" ] && ! same "$stem.err" "$work/err"; then
        fault="wrong message"
    else
        fault=passed
    fi
    has_started=true
    [ "$fault" = passed ]
}

# excerpt FILE LINES: that many lines from each end of the text, and both ends of a long line.
# Control characters become "?", in ASCII and in UTF-8, while Korean passes through whole.
excerpt() {
    trimmed "$1" | LC_ALL=C tr '\001-\010\013-\037\177' '?' |
        LC_ALL=C awk -v most="$2" -v width=100 '
        BEGIN { control = "\302[\200-\237]"; lead = "[\300-\377]"; tail = "[\200-\277]*" }
        length($0) > 2 * width {
            start = substr($0, 1, width); sub(lead tail "$", "", start)
            end = substr($0, length($0) - width + 1); sub("^" tail, "", end)
            $0 = start " ... " end
        }
        { gsub(control, "?"); line[NR] = $0 }
        END {
            for (i = 1; i <= NR; i++) {
                if (i <= most || i > NR - most) print "    " line[i]
                else if (i == most + 1) print "    ..."
            }
        }'
}

# show TITLE FILE LINES
show() { echo "  $1:" && excerpt "$2" "$3"; }

# What the last case expected, and what the command did.
show_results() {
    show expected "$stem.out" 4
    show actual "$work/out" 4
    [ ! -s "$stem.err" ] || show "expected stderr" "$stem.err" 4
    [ ! -s "$work/err" ] || show "actual stderr" "$work/err" 6
}

# exit_unless_started STATUS: gives the system's reason, less the name of the launcher.
exit_unless_started() {
    [ "$fault" = "cannot start" ] || return 0
    reason=$(excerpt "$work/err" 1 | LC_ALL=C sed -n 's/^ *//; s/^setsid: //; s/^env: //; $p')
    printf 'cannot start the command: %s\n' "$reason" >&2
    exit "$1"
}
