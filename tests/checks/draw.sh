#!/bin/sh
# dragon-draw draws each case's curves and squares, and the README's picture is what it draws.
# Usage: draw.sh DRAGON_DRAW
tests=$(dirname "$0")/..
# shellcheck source=../support/expect.sh
. "$tests/support/expect.sh"
draw=$1

# Prints the number of curves, the number of shaded squares, and the caption's number.
summary() {
    "$draw" <"$1" | awk -F '[<> ]' '
        /<polyline/ { curves++ }
        /<rect class="square"/ { squares++ }
        /class="caption"/ { sub(/^[^>]*>/, ""); caption = $1 }
        END { print curves + 0, squares + 0, caption }'
}
for input in "$tests"/cases/*.in; do
    answer=$(cat "${input%.in}.out")
    expect 0 "$(head -n 1 "$input") $answer $answer" '' summary "$input"
done

compare_picture() { "$draw" <"$tests/cases/sample-2.in" | diff "$tests/checks/sample-2.svg" -; }
expect 0 '' '' compare_picture

# Generation 2 from (0, 0) going down: down, right, up, right.
expect 0 '*points="0,0 0,1 1,1 1,0 2,0"*' '' "$draw" <"$tests/cases/corners-not-edges.in"
expect 0 '<svg*</svg>' '*warning: more input follows*' given '1\n5 5 0 2\n8 8 0 2\n' "$draw"
expect 1 '' '*curve 2 leaves the grid*' given '2\n5 5 0 0\n95 50 0 8\n' "$draw"
expect 2 '' 'usage: dragon-draw *' "$draw" input.txt </dev/null

finish
