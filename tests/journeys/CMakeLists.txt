find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(journey_desk STATIC Desk.cpp)
target_link_libraries(journey_desk PUBLIC recondesk::ui Qt6::Test)

foreach(journey ImportJourney BrowseJourney)
    add_executable(${journey} ${journey}.cpp)
    set_target_properties(${journey} PROPERTIES AUTOMOC ON)
    target_link_libraries(${journey} PRIVATE journey_desk)
    add_test(NAME ${journey} COMMAND ${journey})
    set_tests_properties(${journey} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
endforeach()

add_executable(screenshots Screenshots.cpp)
target_link_libraries(screenshots PRIVATE journey_desk)
