add_tests(fsm pushdown::fsm rapidcheck test_allocations)
set_source_files_properties(model_test.cpp PROPERTIES COMPILE_OPTIONS -O0) # Slow to optimise.

set(example_output "Step 1\nStep 2\nWho goes there\\?\nStep 3\n$")
add_executable(guard_example ${PROJECT_SOURCE_DIR}/examples/guard.cpp)
target_link_libraries(guard_example PRIVATE pushdown::fsm)
add_test(NAME fsm.example COMMAND guard_example)
set_tests_properties(fsm.example PROPERTIES PASS_REGULAR_EXPRESSION "^${example_output}")

# The rest run the compiler, and make programs for this machine.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

# Built without a mistake, so that each error below is down to the one that is added.
add_library(misuse_cases OBJECT misuse/cases.cpp)
target_link_libraries(misuse_cases PRIVATE pushdown::fsm)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS misuse/cases.cpp)
file(STRINGS misuse/cases.cpp cases REGEX "defined\\(")
foreach(case IN LISTS cases)
  string(REGEX MATCH "defined\\(([A-Z_]+)\\) +// (.+)" case "${case}")
  string(TOLOWER ${CMAKE_MATCH_1} name)
  add_test(NAME fsm.misuse.${name}
           COMMAND ${CMAKE_COMMAND} -DCXX=${CMAKE_CXX_COMPILER} -DINCLUDE=${PROJECT_SOURCE_DIR}/src
                   -DCASE=${CMAKE_MATCH_1} "-DWORDS=${CMAKE_MATCH_2}"
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/misuse/check.cmake)
endforeach()

foreach(way install fetch)
  add_test(NAME fsm.consumer.${way}
           COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR}
                   -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${way} -DCXX=${CMAKE_CXX_COMPILER}
                   -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer/check.cmake)
  set_tests_properties(fsm.consumer.${way} PROPERTIES LABELS verify
                       PASS_REGULAR_EXPRESSION "${example_output}")
endforeach()
