find_package(GTest REQUIRED)

add_executable(simulation_tests Generator.cpp Harness.cpp MatchTest.cpp Model.cpp SeriesTest.cpp)
target_link_libraries(simulation_tests PRIVATE recondesk::workflow recondesk::reporting Qt6::Core GTest::gtest)

add_test(NAME simulation COMMAND simulation_tests)
set_tests_properties(simulation PROPERTIES TIMEOUT 600)
