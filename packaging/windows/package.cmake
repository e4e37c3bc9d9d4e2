enable_language(RC)
configure_file(windows/pushdown.rc.in pushdown.rc)
add_library(pushdown_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/pushdown.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/pushdown.rc
                            PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/pushdown.ico)

# SDL2main opens no console, and hands over the arguments as UTF-8.
target_link_libraries(pushdown PRIVATE pushdown_resources SDL2::SDL2main)
set_target_properties(pushdown PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(pushdown PRIVATE -static)

install(TARGETS pushdown DESTINATION . COMPONENT game)
install(DIRECTORY ${assets} ${fonts} DESTINATION . COMPONENT game PATTERN source EXCLUDE)
install(FILES windows/README.txt DESTINATION . COMPONENT game)
install(FILES ${notices}/libraries.txt ${notices}/mingw.txt DESTINATION notices COMPONENT game)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME pushdown-${PROJECT_VERSION}-windows)
