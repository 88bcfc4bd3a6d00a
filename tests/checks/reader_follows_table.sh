#!/bin/sh
# Each row of reader_table.txt becomes a case for run.sh, with its answer, exit status and messages.
# Usage: reader_follows_table.sh SOLVER
tests=$(dirname "$0")/..
# shellcheck source=../support/expect.sh
. "$tests/support/expect.sh"

# awk cannot be trusted to write every byte, so it respells \xHH in octal for the shell's printf.
(cd "$work" && LC_ALL=C awk -F ' *[|] *' '
    function digit(at) { return index("0123456789ABCDEF", substr($2, at, 1)) - 1 }
    function save(suffix, text) { printf "%s", text >($1 suffix); close($1 suffix) }
    /^[a-z]/ {
        while ((at = index($2, "\\x")) > 0) {
            octal = sprintf("0%03o", 16 * digit(at + 2) + digit(at + 3))
            $2 = substr($2, 1, at) octal substr($2, at + 4)
        }
        messages = ""
        for (i = 5; i <= NF; i++) messages = messages "dragon-curve: " $i "\n"
        save(".escaped", $2); save(".out", $3); save(".status", $4); save(".err", messages)
    }') <"$tests/checks/reader_table.txt"
for escaped in "$work"/*.escaped; do printf %b "$(cat "$escaped")" >"${escaped%.escaped}.in"; done

rows=$(grep -c '^[a-z]' "$tests/checks/reader_table.txt")
expect 0 "$rows passed, 0 failed" '' sh "$tests/run.sh" -d "$work" "$1"
finish
