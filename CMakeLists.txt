cmake_minimum_required(VERSION 3.20)
project(dragon-curve LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

add_executable(dragon-curve main.cpp)
install(TARGETS dragon-curve DESTINATION bin)

enable_testing()
add_subdirectory(tests)
