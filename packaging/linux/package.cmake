install(TARGETS pushdown COMPONENT game)
install(DIRECTORY ${assets}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/pushdown COMPONENT game
        PATTERN source EXCLUDE)
install(DIRECTORY ${fonts} DESTINATION ${CMAKE_INSTALL_DATADIR}/pushdown COMPONENT game)
install(FILES linux/pushdown.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
        COMPONENT game)
install(FILES ${assets}/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/64x64/apps
        RENAME pushdown.png COMPONENT game)
install(FILES ${notices}/libraries.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices
        COMPONENT game)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Run, jump, shoot and dive-kick down a tower city, and watch the state machine\nof every character as you play.")

# A .deb must name a maintainer. The last commit's author stands in, where there is one.
execute_process(COMMAND git log -1 "--format=%an <%ae>" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                OUTPUT_VARIABLE CPACK_DEBIAN_PACKAGE_MAINTAINER OUTPUT_STRIP_TRAILING_WHITESPACE
                ERROR_QUIET)
set(CPACK_PACKAGE_CONTACT Pushdown)
