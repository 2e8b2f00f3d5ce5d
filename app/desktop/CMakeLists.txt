qt_add_executable(recondesk WIN32 MACOSX_BUNDLE main.cpp)
target_compile_definitions(recondesk PRIVATE RECONDESK_VERSION="${PROJECT_VERSION}")
target_link_libraries(recondesk PRIVATE recondesk::ui)

add_executable(recondesk-pdf pdf.cpp)
target_link_libraries(recondesk-pdf PRIVATE recondesk::ui recondesk::reporting)
