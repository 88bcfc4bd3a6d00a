# Sourced by the checks of run.sh and stress.sh. They use the user's sh, unless CHECKED_SHELL names
# another, as .ci/run does for each in turn. BusyBox brings its own tools, and "perl" stands for
# macOS: bash as sh, no timeout, and a mktemp that ignores TMPDIR unless a template spells it out.
# shellcheck shell=sh disable=SC2034,SC2154 # the variables are shared with the check
# shellcheck source=expect.sh
. "$tests/support/expect.sh"

bin=$work/bin dir="$work/my cases"
program=${CHECKED_SHELL:-sh} script=$tests/run.sh launcher=command
mkdir "$bin" "$dir"
path=$bin:$PATH
case $program in
dash | bash) ln -s "$(command -v "$program")" "$bin/sh" ;;
busybox) busybox --install -s "$bin" && path=$bin program=$bin/sh ;;
perl) ln -s "$(command -v bash)" "$bin/sh" && program=$bin/sh
    fake timeout 'exit 127' "$bin"
    fake mktemp 'unset TMPDIR; real "$@"' "$bin" ;;
esac
PATH=$path

# Guards against a runner that relies on ulimit: this makes it fail in bash, as it does in Git Bash.
no_ulimit='BASH_FUNC_ulimit%%=() { false; }'
runner() { "$launcher" env "$no_ulimit" "$program" "$script" -d "$dir" "$@"; }
run() { runner sh -c "$1"; }
stress() { "$launcher" "$program" "$tests/stress.sh" "$@"; }
add_case() { printf '%s\n' "$2" >"$dir/$1.in" && echo 7 >"$dir/$1.out"; }
pass='1 passed, 0 failed' fail='0 passed, 1 failed'

# asking COMMAND...: rm, mv and cp get -i, as under an alias. They also use up whatever input they
# could take an answer from, and add it to $work/heard.
asking() {
    asks="cat >>'$work/heard'; real -i \"\$@\""
    given 'typed ahead' with rm "$asks" with mv "$asks" with cp "$asks" "$@"
}

# watch COMMAND...: prints all that the terminal received. A carriage return becomes "<", and the
# 40 spaces that wipe a line become "~". The check must set $at_terminal to that helper's path.
# shellcheck disable=SC2016 # the inner shell expands it
record='trap : INT; "$@" >/dev/tty 2>&1; echo END >/dev/tty
    while IFS= read -r line <&8 && echo "$line"; do case $line in *END*) break ;; esac; done'
watch() {
    "$at_terminal" sh -c "$record" sh "$@" |
        tr '\r' '<' | sed 's/< \{40\}</~/g; s/  *</</g; s/<$//; s/END$//'
}

# The title of an input that was not read. Only a disk that keeps access times shows that.
echo text >"$work/probe" && touch -a -t 200001010000 "$work/probe" && cat "$work/probe" >/dev/null
unread='input, which it never read:'
[ -n "$(find "$work/probe" -atime -1)" ] || unread=input:
