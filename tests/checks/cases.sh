#!/bin/sh
# The solver gives the answer to every case.
# Usage: cases.sh SOLVER
exec sh "$(dirname "$0")/../run.sh" "$1"
