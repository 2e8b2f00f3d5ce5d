# One library per folder. A layer can call only the layers that it names here.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(recondesk_${name} STATIC ${sources})
    add_library(recondesk::${name} ALIAS recondesk_${name})
    target_include_directories(recondesk_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(recondesk_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
endfunction()

add_layer(domain PUBLIC tl::expected Threads::Threads PRIVATE ICU::i18n ICU::uc ICU::data)
add_layer(reporting PUBLIC recondesk::domain Qt6::Core)
add_layer(workflow PUBLIC recondesk::domain)
set_target_properties(recondesk_workflow PROPERTIES LINKER_LANGUAGE CXX)
