add_executable(dragon-draw tools/draw.cpp)
add_executable(dragon-reference tools/reference_command.cpp)
add_executable(dragon-search tools/search.cpp)

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(built "${PROJECT_BINARY_DIR}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${built}/tests>")
add_executable(judge_solver ../main.cpp)
target_compile_definitions(judge_solver PRIVATE ONLINE_JUDGE)

# With add_test(NAME ...), a multi-config build would run no test unless ctest were given -C.
# The timeout only turns a hang into a failure.
function(check name)
    add_test(${name} ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 WORKING_DIRECTORY "${here}/cases")
endfunction()

function(check_program name)
    add_executable(check_${name} checks/${name}.cpp)
    check(${name} "${built}/tests/check_${name}${CMAKE_EXECUTABLE_SUFFIX}" ${ARGN})
endfunction()

function(check_script name)
    check(${name} "${POSIX_SHELL}" "${here}/checks/${name}.sh" ${ARGN})
endfunction()

check_program(curves)
check_program(counts)
check_program(mistakes)

find_program(POSIX_SHELL sh)
if(POSIX_SHELL)
    check_script(cases "${built}/dragon-curve")
    check_script(reader "${built}/dragon-curve")
    check_script(reference "${built}/dragon-reference")
    check_script(draw "${built}/dragon-draw")
endif()

# These need POSIX processes: signals, named pipes, terminals or fork.
if(UNIX)
    check_program(search "${here}/stress.sh" "${built}/dragon-search")
    check_script(runner)
    check_script(stress "${built}/dragon-search" "${built}/dragon-reference")
    check_script(process "${built}/dragon-curve" "${built}/tests/judge_solver")
    check_program(spellings "${built}/dragon-curve")
    check_program(slips "${built}/dragon-curve")
    check_program(terminal "${built}/dragon-curve")
endif()
