cmake_minimum_required(VERSION 4.4)
project(Recondesk VERSION 0.1.0 LANGUAGES CXX)

option(RECONDESK_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(RECONDESK_FUZZ "Link the fuzz target with libFuzzer" OFF)
option(BUILD_TESTING "Build the tests and the benchmark" ON)

include(cmake/Settings.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app/cli)
add_subdirectory(app/desktop)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
