# -O1 builds these much sooner than -O3, and they run as fast.
string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Git Bash puts its own libstdc++ on the path, which can shadow the compiler's.
if(MINGW)
    add_link_options(-static)
endif()

add_executable(dragon-draw tools/draw.cpp)
add_executable(dragon-reference tools/reference_command.cpp)
add_executable(dragon-search tools/search.cpp)

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(built "${PROJECT_BINARY_DIR}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${built}/tests$<0:>")
add_executable(judge_solver ../main.cpp)
target_compile_definitions(judge_solver PRIVATE ONLINE_JUDGE)

# With add_test(NAME ...), a multi-config build would run no test unless ctest were given -C.
# The timeout only turns a hang into a failure.
function(check name)
    add_test(${name} ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 WORKING_DIRECTORY "${here}/cases")
endfunction()

function(check_program name)
    add_executable(${name} checks/${name}.cpp)
    check(${name} "${built}/tests/${name}${CMAKE_EXECUTABLE_SUFFIX}" ${ARGN})
endfunction()

function(check_script name)
    check(${name} "${POSIX_SHELL}" "${here}/checks/${name}.sh" ${ARGN})
endfunction()

find_program(POSIX_SHELL sh)

# These need POSIX processes: signals, named pipes, terminals or fork. Those that wait go first.
if(UNIX)
    add_executable(at_terminal support/at_terminal.cpp)
    check_script(runner_keeps_limits "${built}/tests/at_terminal")
    check_script(stress_explains_failures
        "${built}/dragon-search" "${built}/dragon-reference" "${built}/tests/at_terminal")
    check_script(runner_explains_failures "${built}/tests/at_terminal")
    check_script(runner_keeps_own_lines)
    check_script(runner_shortens_traces "${CMAKE_CXX_COMPILER}")
    check_script(progress_leaves_no_trace "${built}/dragon-search" "${built}/tests/at_terminal")
    check_script(solver_handles_streams "${built}/dragon-curve" "${built}/tests/judge_solver")
    check_program(any_spelling_is_read "${built}/dragon-curve")
    check_program(slips_name_their_line "${built}/dragon-curve")
    check_program(typing_needs_no_ctrl_d "${built}/dragon-curve")
    # .ci/run repeats these in other shells.
    set_tests_properties(runner_keeps_limits stress_explains_failures runner_explains_failures
        runner_keeps_own_lines progress_leaves_no_trace PROPERTIES LABELS each_shell)
endif()

check_program(every_curve_is_right)
check_program(counts_are_right)
check_program(cases_leave_no_gap)
check_program(cases_catch_mistakes)
check_program(search_finds_mistakes)

if(POSIX_SHELL)
    check(solver_passes_cases "${POSIX_SHELL}" ../run.sh "${built}/dragon-curve")
    check_script(reader_follows_table "${built}/dragon-curve")
    check_script(reference_answers_or_refuses "${built}/dragon-reference")
    check_script(pictures_match_cases "${built}/dragon-draw")
endif()
