add_tests(fsm pushdown::fsm rapidcheck test_allocations)
set_source_files_properties(pitfalls_test.cpp PROPERTIES COMPILE_OPTIONS -O2) # One is a miscompilation.

set(example_output "Step 1\nStep 2\nWho goes there\\?\nStep 3\n$")
add_executable(guard_example ${PROJECT_SOURCE_DIR}/examples/guard.cpp)
target_link_libraries(guard_example PRIVATE pushdown::fsm)
add_test(NAME fsm.example COMMAND guard_example)
set_tests_properties(fsm.example PROPERTIES PASS_REGULAR_EXPRESSION "^${example_output}")

# As an engine would build it: from the one generated header, with no exceptions and no RTTI.
set(dropped_in ${CMAKE_CURRENT_BINARY_DIR}/dropped_in)
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/fsm/*.hpp)
set(generator ${PROJECT_SOURCE_DIR}/packaging/single_header.cmake)
set(generate ${CMAKE_COMMAND} -DOUTPUT=${dropped_in}/fsm/machine.hpp -P ${generator})
add_custom_command(OUTPUT ${dropped_in}/fsm/machine.hpp DEPENDS ${headers} ${generator} COMMAND ${generate})
if(NOT EXISTS ${dropped_in})
  execute_process(COMMAND ${generate}) # The linter reads it with nothing built.
endif()
add_library(engine_build INTERFACE ${dropped_in}/fsm/machine.hpp)
target_include_directories(engine_build SYSTEM INTERFACE ${dropped_in})
target_compile_options(engine_build INTERFACE -fno-exceptions -fno-rtti -O0)

add_executable(enemy_example ${PROJECT_SOURCE_DIR}/examples/enemy.cpp)
target_link_libraries(enemy_example PRIVATE engine_build)
add_test(NAME fsm.enemy COMMAND enemy_example)
set_tests_properties(fsm.enemy PROPERTIES PASS_REGULAR_EXPRESSION
                     "^Hnng...\nWhack!\nArgh.\nThe way is clear.\n$")

add_executable(engine engine.cpp)
target_link_libraries(engine PRIVATE engine_build)
add_test(NAME fsm.engine COMMAND engine)
set_tests_properties(fsm.engine PROPERTIES PASS_REGULAR_EXPRESSION
                     "^cannot pop the last state; the stack is Nth\n254\n$")

# The rest run the compiler, and make programs for this machine.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

# Built without a mistake, so that each error below is down to the one that is added.
add_library(misuse_cases OBJECT misuse/cases.cpp)
target_link_libraries(misuse_cases PRIVATE pushdown::fsm)

# The game turns this part of -Wextra off, and the library's users may not.
target_compile_options(misuse_cases PRIVATE -Wmissing-field-initializers)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS misuse/cases.cpp)
file(STRINGS misuse/cases.cpp cases REGEX "defined\\(")
foreach(case IN LISTS cases)
  string(REGEX MATCH "defined\\(([A-Z_]+)\\) +// (.+)" case "${case}")
  string(TOLOWER ${CMAKE_MATCH_1} name)
  add_test(NAME fsm.misuse.${name}
           COMMAND ${CMAKE_COMMAND} -DCXX=${CMAKE_CXX_COMPILER} -DINCLUDE=${PROJECT_SOURCE_DIR}/src
                   -DCASE=${CMAKE_MATCH_1} "-DWORDS=${CMAKE_MATCH_2}"
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/misuse/check.cmake)
  set_tests_properties(fsm.misuse.${name} PROPERTIES LABELS tools)
endforeach()

foreach(way install fetch)
  add_test(NAME fsm.consumer.${way}
           COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR}
                   -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${way} -DCXX=${CMAKE_CXX_COMPILER}
                   -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer/check.cmake)
  set_tests_properties(fsm.consumer.${way} PROPERTIES LABELS verify
                       PASS_REGULAR_EXPRESSION "${example_output}")
endforeach()
