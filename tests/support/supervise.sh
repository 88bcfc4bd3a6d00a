# Runs a command for judge.sh, within limits of time and output that also hold for its children.
# `timeout` would not do: macOS lacks it, Windows has another, and it spares background children.
# shellcheck shell=sh

seconds=5           # what the judge gives Python
max_bytes=67108864  # of stdout or stderr, after which the stream is cut off as endless
kept_at_start=65536 # bytes of each stream
kept_at_end=4096

# detach INPUT COMMAND...: starts the command in the background, as the process group -$!.
detach() {
    from=$1
    shift
    if command -v setsid >/dev/null; then
        setsid "$@" <"$from" &
    else
        { (set -m) && set -m; } 2>/dev/null # job control, if this shell grants it
        env "$@" <"$from" &
        set +m
    fi
}

# keep NAME: saves the start and the end of a stream. dd alone never reads ahead.
keep() {
    { head -c "$max_bytes" <&4 & echo $! >>"$into/readers"; } 4<&0 |
        { dd bs=1 count="$kept_at_start" && tail -c "$kept_at_end"; } >"$into/$1"
}

execute() {
    detach "$@" 2>&3 3>&-
    echo $! >"$into/job"
    wait $!
    echo $? >"$into/status"
    kill -KILL "-$!"
}

# A child that has left the group may still hold a stream open, so the readers are ended too.
# shellcheck disable=SC2016 # expanded by the shell that runs it
watchdog='sleep "$1"; echo hang; read -r job <"$2/job"; kill -KILL "$job" "-$job"
    sleep 1; kill -KILL $(cat "$2/readers")'

# supervise FOLDER INPUT COMMAND...: fills out, err and status in the folder, and hang if it hung.
supervise() (
    into=$1
    shift
    for name in out err status hang job readers; do : >"$into/$name"; done
    trap : HUP INT TERM
    detach /dev/null sh -c "$watchdog" watchdog "$seconds" "$into" >"$into/hang"
    timer=$!
    { execute "$@" | keep out 3>&-; } 3>&1 | keep err
    [ -s "$into/status" ] || kill -KILL "-$(cat "$into/job")" # after Ctrl-C
    kill -KILL "$timer" "-$timer"
) 2>/dev/null
