find_package(GTest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(test_support
    PUBLIC recondesk::workflow recondesk::store GTest::gtest
    PRIVATE recondesk::reporting Qt6::Core ICU::uc ZLIB::ZLIB PkgConfig::libzip)

foreach(folder domain formats matching workflow vouchers cli)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support)
    precompile(${folder}_tests <gtest/gtest.h>)
    # They wait for the product, and take longer to optimise than to run.
    target_compile_options(${folder}_tests PRIVATE -O0)
    add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1)
    # A zone far from both UTC and the feeds' shows up any use of the computer's own.
    set_tests_properties(${folder} PROPERTIES TIMEOUT 600 ENVIRONMENT "TZ=America/Los_Angeles")
endforeach()
target_link_libraries(formats_tests PRIVATE recondesk::reporting Qt6::Core PkgConfig::xlsxwriter)
target_link_libraries(workflow_tests PRIVATE recondesk::reporting PkgConfig::libzip)
target_link_libraries(cli_tests PRIVATE Qt6::Core nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE RECONDESK_CLI="$<TARGET_FILE:recondesk-cli>")
add_dependencies(cli_tests recondesk-cli recondesk-pdf)

foreach(folder bench fuzz simulation ui journeys)
    add_subdirectory(${folder})
endforeach()
