#!/bin/sh
# dragon-draw draws each case's curves and squares, and the README's picture is what it draws.
# Usage: pictures_match_cases.sh DRAGON_DRAW
tests=$(dirname "$0")/..
# shellcheck source=../support/expect.sh
. "$tests/support/expect.sh"
draw=$1

# Prints how many curves, curve numbers and shaded squares there are, and the caption's number.
summary() {
    "$draw" <"$1" | awk -F '[<> ]' '
        /<polyline/ { curves++ }
        /class="number"/ { sub(/^[^>]*>/, ""); if ($1 == numbered + 1) numbered++ }
        /<rect class="square"/ { squares++ }
        /class="caption"/ { sub(/^[^>]*>/, ""); caption = $1 }
        END { print curves + 0, numbered + 0, squares + 0, caption }'
}
for input in "$tests"/cases/*.in; do
    answer=$(cat "${input%.in}.out")
    count=$(head -n 1 "$input")
    expect 0 "$count $count $answer $answer" '' summary "$input"
done

compare_picture() {
    "$draw" <"$tests/cases/sample-2.in" | as_text | diff "$tests/checks/sample-2.svg" -
}
expect 0 '' '' compare_picture

# Generation 2 from (5, 5) going down: down, right, up, right.
expect 0 '*points="5,5 5,6 6,6 6,5 7,5"*' '' "$draw" <"$tests/cases/corners-not-edges.in"
dots() {
    "$draw" <"$tests/cases/$1.in" | sed -n 's/.*"point" cx="\([0-9]*\)" cy="\([0-9]*\).*/\1,\2/p'
}
expect 0 '5,5?5,6?6,5?6,6?7,5' '' dots corners-not-edges
expect 0 '' '' dots largest-input

expect 0 '<svg*</svg>' '*warning: more input follows*' given '1\n5 5 0 2\n8 8 0 2\n' "$draw"
expect 1 '' '*curve 2 leaves the grid*' given '2\n5 5 0 0\n95 50 0 8\n' "$draw"
expect 2 '' 'usage: dragon-draw *' "$draw" input.txt </dev/null

finish
