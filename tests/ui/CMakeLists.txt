find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(UiTest UiTest.cpp)
set_target_properties(UiTest PROPERTIES AUTOMOC ON)
target_link_libraries(UiTest PRIVATE recondesk::ui Qt6::Test)
add_test(NAME UiTest COMMAND UiTest)
set_tests_properties(UiTest PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 60)

add_test(NAME Translations COMMAND ${CMAKE_COMMAND}
    "-DLUPDATE=${RECONDESK_LUPDATE}"
    -DCATALOGUE=${PROJECT_SOURCE_DIR}/translations/recondesk_zh_CN.ts
    -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckTranslations.cmake)
