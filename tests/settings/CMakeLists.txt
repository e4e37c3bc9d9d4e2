add_test(NAME settings.button_table
         COMMAND ${CMAKE_COMMAND} -DCXX=${CMAKE_CXX_COMPILER} -DSOURCES=${PROJECT_SOURCE_DIR}/src
                 -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/button_table.cmake)
set_tests_properties(settings.button_table PROPERTIES LABELS tools)
