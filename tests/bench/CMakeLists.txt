if(UNIX)
    add_executable(recondesk-bench Generator.cpp Process.cpp main.cpp)
    target_compile_definitions(recondesk-bench PRIVATE BENCH_QUERY="${CMAKE_CURRENT_SOURCE_DIR}/match.sql")
    target_link_libraries(recondesk-bench PRIVATE recondesk::domain ICU::uc)

    add_executable(recondesk-bench-formats Formats.cpp Process.cpp Statements.cpp)
    target_link_libraries(recondesk-bench-formats
        PRIVATE recondesk::formats Qt6::Core PkgConfig::libzip PkgConfig::xlsxwriter ZLIB::ZLIB)
endif()

add_executable(recondesk-bench-actions Actions.cpp)
target_link_libraries(recondesk-bench-actions PRIVATE recondesk::workflow recondesk::reporting)

add_executable(recondesk-bench-days Days.cpp Generator.cpp)
target_link_libraries(recondesk-bench-days PRIVATE recondesk::workflow recondesk::reporting ICU::uc)
