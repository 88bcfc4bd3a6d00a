#!/bin/sh
# Of a trace, run.sh shows the error and the solution's own frame, and keeps the lines that the
# solution printed. The traces are modelled on the tools' own, so no language need be installed.
# shellcheck disable=SC2016 # what is in single quotes is expanded by the solution
tests=$(dirname "$0")/..
# shellcheck source=../support/each_shell.sh
. "$tests/support/each_shell.sh"
add_case one 'the question'

# shows LINE...: of a solution that prints this function's input on stderr, just these are shown.
shows() {
    cat >"$work/trace"
    expect 1 "*actual stderr:?$(printf '    %s\n' "$@")?$fail" '' run "cat '$work/trace' >&2"
}

# The solution's own words stay above ASan's report, of which only one frame and the summary remain.
shows 'my own words' '    #2 0x3 in main /home/me/mine.cpp:13' \
    'SUMMARY: AddressSanitizer: heap-buffer-overflow' <<'END'
my own words
==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6
    #0 0x1 in memset ../src/libsanitizer/asan/asan_interceptors.cpp:8
    #1 0x2 in std::vector<int>::begin() /usr/include/c++/12/bits/stl_vector.h:9
    #2 0x3 in main /home/me/mine.cpp:13
allocated by thread T0 here:
    #1 0x4 in main /home/me/mine.cpp:4
SUMMARY: AddressSanitizer: heap-buffer-overflow /usr/include/c++/12/bits/stl_vector.h:9
  Array cookie:            ac
END

# If no frame names the solution's line, the summary keeps its place.
shows 'SUMMARY: AddressSanitizer: SEGV (/home/me/mine+0x12) in main' <<'END'
==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0
    #0 0x1 in main (/home/me/mine+0x12)
SUMMARY: AddressSanitizer: SEGV (/home/me/mine+0x12) in main
END

# What only looks like a trace is shown whole.
for line in '    at step 3: (3, 4)' '    #1 curve' 'ERROR: AddressSanitizer failed to allocate'; do
    given "$line\n" shows "$line"
done

# What each tool prints after its frames is dropped. The solution's next line stays.
error='java.lang.Error: 3' own='at Main.main(Main.java:4)'
for line in '  1  0  1' '\t1\t0' '}' 'SUMMARY: 3 squares' '    at step 3: (3, 4)'; do
    given "$error\n\t$own\n\t... 2 more\n$line\n" \
        shows "$error" "    $own" "$(printf %s "$line" | sed 's/\\t/    /g')"
done
shows 'mine.cpp:4:9: runtime error: index 3' '    #0 0x1 in main mine.cpp:4:9' '  1  0  1' <<'END'
mine.cpp:4:9: runtime error: index 3
    #0 0x1 in main mine.cpp:4:9
    #1 0x2 in _start (mine+0x21300)

SUMMARY: UndefinedBehaviorSanitizer: undefined-behavior mine.cpp:4:9 in
  1  0  1
END
shows 'Error: ENOENT' '    at solve (mine.js:2:4)' '  1  0  1' \
    'TypeError: 3' '    at mine.js:9:1' <<'END'
Error: ENOENT
    at Object.openSync (node:fs:573:18)
    at solve (mine.js:2:4)
    at node:internal/main/run_main_module:28:49 {
  errno: -2,
  path: 'input.txt'
}
  1  0  1
TypeError: 3
    at Array.map (<anonymous>)
    at async Promise.all (index 0)
    at mine.js:9:1
    ... 4 lines matching cause stack trace ...
    at node:internal/main/run_main_module:28:49

Node.js v20.20.2
END

# In Kotlin, the frame is the solution's and not the library's.
shows 'java.util.NoSuchElementException: List is empty.' '    at MainKt.main(Main.kt:2)' <<'END'
java.util.NoSuchElementException: List is empty.
	at kotlin.collections.CollectionsKt___CollectionsKt.first(_Collections.kt:194)
	at MainKt.main(Main.kt:2)
	at MainKt.main(Main.kt)
	at org.jetbrains.kotlin.runner.Main.main(Main.kt:119)
END

# After a long input and long output, the error and the solution's own line are on the last screen
# of 80 by 24, which has a row left for the prompt. The solution prints the trace that it is given.
add_case one "$(cat "$tests/cases/largest-input.in")"
wide='yes "$(printf %0100d 0)" | head -n 50'
last_screen() {
    cat >"$work/trace"
    run "$wide; { $wide; cat '$work/trace'; } >&2" | fold -b -w 80 | tail -n 23 | tr -d '\n'
}
message='Exception in thread "main" java.lang.NumberFormatException: For input string: "3 3 0 1"'
library='at java.base/java.lang.Long.parseLong(Long.java:711)' own='at Main.main(Main.java:4)'
expect 0 "*    $message        $own$fail" '' \
    given "$message\r\n\t$library\r\n\t$own\r\n" last_screen
expect 0 "*line 9, in mark*IndexError: list index out of range$fail" '' last_screen <<'END'
Traceback (most recent call last):
  File "/home/me/mine.py", line 20, in <module>
    mark(x, y, d, g)
  File "/home/me/mine.py", line 9, in mark
    grid[y][x] = True
    ~~~~^^^
IndexError: list index out of range
END
expect 0 "*runtime error: reference binding to null pointer*mine.cpp:13$fail" '' last_screen <<'END'
/usr/include/c++/12/bits/stl_vector.h:1124:34: runtime error: reference binding to null pointer
    #0 0x1 in std::vector<int>::operator[](unsigned long) /usr/include/c++/12/bits/stl_vector.h:1124
    #1 0x55641fb6d18d in mark(int, int, int, int) /home/me/algorithm/baekjoon/15685/mine.cpp:13

END

finish
