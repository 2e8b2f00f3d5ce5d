# One library per folder. A layer can call only the layers that it names here.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(recondesk_${name} STATIC ${sources})
    add_library(recondesk::${name} ALIAS recondesk_${name})
    target_include_directories(recondesk_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(recondesk_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    precompile(recondesk_${name})
endfunction()

add_layer(domain PUBLIC Threads::Threads PRIVATE ICU::i18n ICU::uc ICU::data)
add_layer(formats
    PUBLIC recondesk::domain
    PRIVATE Qt6::Core nlohmann_json::nlohmann_json ICU::uc ZLIB::ZLIB PkgConfig::libhwy PkgConfig::libzip
            PkgConfig::uchardet PkgConfig::expat PkgConfig::freexl)
add_layer(matching PUBLIC recondesk::domain PRIVATE PkgConfig::libxxhash)
add_layer(accounting PUBLIC recondesk::domain)
add_layer(store
    PUBLIC recondesk::domain
    PRIVATE Qt6::Sql nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::libzstd)
add_layer(workflow
    PUBLIC recondesk::domain
    PRIVATE recondesk::formats recondesk::matching recondesk::accounting recondesk::store Qt6::Core spdlog::spdlog
            PkgConfig::libsodium PkgConfig::libxxhash)
add_layer(reporting
    PUBLIC recondesk::domain Qt6::Core
    PRIVATE recondesk::store recondesk::workflow PkgConfig::libzip PkgConfig::xlsxwriter)

file(GLOB profiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/profiles/*.json)
qt_add_resources(recondesk_formats profiles PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${profiles}
    ${PROJECT_SOURCE_DIR}/resources/column-names.json)
