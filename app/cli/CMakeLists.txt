file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(recondesk-cli ${sources})
target_compile_definitions(recondesk-cli PRIVATE RECONDESK_VERSION="${PROJECT_VERSION}")
target_link_libraries(recondesk-cli PRIVATE recondesk::workflow recondesk::reporting CLI11::CLI11 ICU::uc OpenSSL::Crypto
    nlohmann_json::nlohmann_json)
precompile(recondesk-cli <QCoreApplication>)

# For reports in Chinese.
qt_add_lrelease(recondesk-cli TS_FILES ${PROJECT_SOURCE_DIR}/translations/recondesk_zh_CN.ts
    QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(recondesk-cli cli_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
