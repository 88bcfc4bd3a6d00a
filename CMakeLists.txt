cmake_minimum_required(VERSION 3.20)
project(dragon-curve LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

# For multi-config generators. The empty expression $<0:> stops them adding a folder such as Debug/.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}$<0:>")
if(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config" AND Release IN_LIST CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_DEFAULT_BUILD_TYPE Release CACHE STRING "Built when no --config is given")
endif()

add_executable(dragon-curve main.cpp)
install(TARGETS dragon-curve DESTINATION bin)

enable_testing()
add_subdirectory(tests)

if(CMAKE_GENERATOR MATCHES "Makefiles")
    # A # in either path cuts short the command that regenerates the Makefiles, so do without it.
    if(PROJECT_SOURCE_DIR MATCHES "#" OR PROJECT_BINARY_DIR MATCHES "#")
        set(CMAKE_SUPPRESS_REGENERATION ON)
    endif()
    # The colon of a Windows drive comes before the first slash, and does no harm.
    if(PROJECT_SOURCE_DIR MATCHES "/.*:")
        message(WARNING "The build may fail because this path has a ':', which the Mac's Finder "
            "shows as '/'.\n  ${PROJECT_SOURCE_DIR}\n"
            "Rename the folder that has the ':', and delete dragon-curve's 'build' folder, if any.")
    endif()
endif()
