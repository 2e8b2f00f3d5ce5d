file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(recondesk_ui STATIC ${sources})
add_library(recondesk::ui ALIAS recondesk_ui)
set_target_properties(recondesk_ui PROPERTIES AUTOMOC ON)
target_include_directories(recondesk_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(recondesk_ui PUBLIC Qt6::Widgets recondesk::workflow PRIVATE Qt6::PrintSupport recondesk::reporting)
# One file draws with it, and names its headers in full, so the others need none of its flags.
target_link_libraries(recondesk_ui INTERFACE $<LINK_ONLY:Qt6::Charts>)
precompile(recondesk_ui <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QPainter>
    <QPushButton> <QScrollArea> <QSettings> <QTableView> <QThread> <QTimer>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(recondesk_ui fonts PREFIX / BASE ${resources} FILES
    ${resources}/fonts/OpenSans-Regular.ttf ${resources}/fonts/OpenSans-Semibold.ttf ${resources}/icons/lucide.ttf)

# Our own Chinese, and Qt's for its file dialogs and text menus.
set(catalogue ${PROJECT_SOURCE_DIR}/translations/recondesk_zh_CN.ts)
set(qt_catalogue ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm)
qt_add_lrelease(recondesk_ui TS_FILES ${catalogue} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
set_source_files_properties(${qt_catalogue} PROPERTIES QT_RESOURCE_ALIAS qtbase_zh_CN.qm)
qt_add_resources(recondesk_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled} ${qt_catalogue})

# The tests run the same command on a copy of the catalogue.
set(RECONDESK_LUPDATE $<TARGET_FILE:Qt6::lupdate> -silent -locations none -no-obsolete -extensions cpp,h
    -I ${CMAKE_CURRENT_SOURCE_DIR} -I ${PROJECT_SOURCE_DIR}/core ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core/reporting)
set(RECONDESK_LUPDATE ${RECONDESK_LUPDATE} PARENT_SCOPE)
add_custom_target(update_translations COMMAND ${RECONDESK_LUPDATE} -ts ${catalogue} VERBATIM)
