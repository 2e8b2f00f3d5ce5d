file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(recondesk-cli ${sources})
target_compile_definitions(recondesk-cli PRIVATE RECONDESK_VERSION="${PROJECT_VERSION}")
target_link_libraries(recondesk-cli PRIVATE recondesk::workflow recondesk::reporting CLI11::CLI11 ICU::uc OpenSSL::Crypto
    nlohmann_json::nlohmann_json)
