add_library(pushdown_fsm INTERFACE)
add_library(pushdown::fsm ALIAS pushdown_fsm)
file(GLOB headers CONFIGURE_DEPENDS *.hpp)
target_sources(pushdown_fsm INTERFACE FILE_SET HEADERS BASE_DIRS .. FILES ${headers})
target_compile_features(pushdown_fsm INTERFACE cxx_std_20)

set_target_properties(pushdown_fsm PROPERTIES EXPORT_NAME fsm)
install(TARGETS pushdown_fsm EXPORT pushdown FILE_SET HEADERS COMPONENT library)
install(EXPORT pushdown NAMESPACE pushdown:: FILE pushdown-config.cmake
        DESTINATION ${CMAKE_INSTALL_DATADIR}/cmake/pushdown COMPONENT library)
