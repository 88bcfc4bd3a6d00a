#!/bin/sh
# dragon-reference gives the answer to every case, and names the cause when it refuses an input.
# Usage: reference_answers_or_refuses.sh DRAGON_REFERENCE
tests=$(dirname "$0")/..
# shellcheck source=../support/expect.sh
. "$tests/support/expect.sh"
reference=$1

expect 0 '* passed, 0 failed' '' sh "$tests/run.sh" "$reference"
expect 0 1 '' given '1\r\n5 5 0 2' "$reference"
expect 2 '' 'usage: dragon-reference *' "$reference" input.txt <"$tests/cases/sample-1.in"

refuses() { expect 1 '' "dragon-reference: not a legal judge input: $2" given "$1" "$reference"; }
refuses '\0357\0273\02771\n5 5 0 2\n' 'N *found a byte-order mark'
refuses '\0377\03761\0000' 'N *found a byte-order mark'
refuses '1\n5, 5, 0, 2\n' 'y of curve 1 *found a comma'
refuses '1\n5; 5; 0; 2\n' 'y of curve 1 *found a semicolon'
refuses '1 // N\n5 5 0 2\n' 'x of curve 1 *found a comment*'
refuses '1\n5\0302\02405 0 2\n' 'y of curve 1 *outside printable ASCII'
refuses '1\n5 5 4 2\n' 'd of curve 1 must be from 0 to 3, found 4'
refuses '99999999999\n' 'N *found a huge number'
refuses '2\n5 5 0 2\n' 'x of curve 2 *found the end of the input'
refuses '1\n0 0 2 0\n' 'curve 1 leaves the grid'
refuses '1\n5 5 0 2\n7\n' 'the last curve is followed by "7"'

finish
