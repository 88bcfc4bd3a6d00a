# Sourced by the shell checks: a scratch folder, `expect` and its helpers, and the closing count.
# shellcheck shell=sh
set -u
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
passed=0
failed=0

# Some checks match the shell's own messages, so ask for English and leave the character set alone.
# LC_ALL overrides LC_MESSAGES, but GNU's tools put LANGUAGE before both.
export LANGUAGE=C LC_MESSAGES=C

# A Windows program ends its lines with CRLF. Anywhere else, a CR is a difference.
as_text() { if [ "${OS-}" = Windows_NT ]; then LC_ALL=C tr -d '\r'; else cat; fi; }

# expect STATUS STDOUT STDERR COMMAND...: STDOUT and STDERR are shell patterns.
expect() {
    wanted="$1|$2|$3"
    shift 3
    "$@" >"$work/out" 2>"$work/err"
    got="$?|$(as_text <"$work/out")|$(as_text <"$work/err")"
    # shellcheck disable=SC2254 # a pattern on purpose
    case $got in
    $wanted) passed=$((passed + 1)) ;;
    *)
        failed=$((failed + 1))
        printf 'FAIL %s (status|stdout|stderr)\n  wanted %s\n  got    %s\n' "$*" "$wanted" "$got"
        ;;
    esac
}

# given TEXT COMMAND...: TEXT, with its escapes undone, is the command's input.
given() {
    printf %b "$1" >"$work/given"
    shift
    "$@" <"$work/given"
}

# fake TOOL SCRIPT FOLDER: saves the script there under the tool's name. The script may go on to the
# real tool by calling `real`.
fake() {
    printf '#!/bin/sh\nreal() { exec "%s" "$@"; }\n%s\n' "$(command -v "$1")" "$2" >"$3/$1"
    chmod +x "$3/$1"
}

# with TOOL SCRIPT COMMAND...: the command finds that fake in place of the tool.
with() (
    folder=$work/with-$1
    mkdir -p "$folder"
    fake "$1" "$2" "$folder"
    shift 2
    PATH=$folder:$PATH "$@"
)

finish() {
    echo "$passed passed, $failed failed"
    [ "$failed" -eq 0 ]
}
