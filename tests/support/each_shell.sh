# Sourced by the checks of run.sh and stress.sh. It repeats the check, side by side, in each of
# $shells that is present. BusyBox brings its own tools, and "perl" stands for macOS: bash as sh,
# and no timeout.
# shellcheck shell=sh disable=SC2034,SC2154 # the variables are shared with the check
# shellcheck source=expect.sh
. "$tests/support/expect.sh"

if [ -z "${CHECKED_SHELL-}" ]; then
    for shell in $shells; do
        command -v "$shell" >/dev/null || continue
        { CHECKED_SHELL=$shell sh "$0" "$@" 2>&1 && echo ok; } >"$work/$shell.log" &
    done
    wait
    for log in "$work"/*.log; do expect 0 '* 0 failed?ok' '' cat "$log"; done
    finish
    exit
fi

bin=$work/bin dir="$work/my cases"
program=$CHECKED_SHELL script=$tests/run.sh launcher=command
mkdir "$bin" "$dir"
path=$bin:$PATH
case $CHECKED_SHELL in
bash) ln -s "$(command -v bash)" "$bin/sh" ;;
busybox) busybox --install -s "$bin" && path=$bin program=$bin/sh ;;
perl) ln -s "$(command -v bash || command -v sh)" "$bin/sh" && program=$bin/sh
    echo 'exit 127' >"$bin/timeout" && chmod +x "$bin/timeout" ;;
esac
PATH=$path

# Guards against a runner that relies on ulimit: this makes it fail in bash, as it does in Git Bash.
no_ulimit='BASH_FUNC_ulimit%%=() { false; }'
runner() { "$launcher" env "$no_ulimit" "$program" "$script" -d "$dir" "$@"; }
run() { runner sh -c "$1"; }
stress() { "$launcher" "$program" "$tests/stress.sh" "$@"; }
add_case() { printf '%s\n' "$2" >"$dir/$1.in" && echo 7 >"$dir/$1.out"; }
pass='1 passed, 0 failed' fail='0 passed, 1 failed'

# The title of an input that was not read. Only a disk that keeps access times shows that.
echo text >"$work/probe" && touch -a -t 200001010000 "$work/probe" && cat "$work/probe" >/dev/null
unread='input, which it never read:'
[ -n "$(find "$work/probe" -atime -1)" ] || unread=input:
