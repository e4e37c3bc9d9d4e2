# What is installed, and how it is packed, for the system that the build is for.
set(assets ${PROJECT_SOURCE_DIR}/assets)
set(fonts ${PROJECT_BINARY_DIR}/fonts)
set(notices ${PROJECT_SOURCE_DIR}/third_party/notices)

if(EMSCRIPTEN)
  include(web/package.cmake)
  return()
elseif(WIN32)
  include(windows/package.cmake)
else()
  include(linux/package.cmake)
endif()

set(CPACK_PACKAGE_VENDOR Pushdown)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} pushdown game /)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
