add_library(test_main STATIC support/main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_include_directories(test_main PUBLIC .)
target_compile_definitions(test_main PUBLIC PUSHDOWN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                            DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

add_library(test_allocations OBJECT support/allocations.cpp)
target_include_directories(test_allocations PUBLIC .)

# Makes the program NAME_tests from the calling folder's *_test.cpp files and the libraries given.
# They are compiled as one, so each file's helpers are in a namespace of its name. Optimising
# them would take far longer than it saves.
function(add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_tests ${sources})
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name}_tests PRIVATE -O0)
  target_link_libraries(${name}_tests PRIVATE test_main ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests --test-suite-exclude=ci)
  if(PUSHDOWN_PRECOMPILE)
    target_precompile_headers(${name}_tests REUSE_FROM pushdown_game)
  endif()
endfunction()

# For the few test files that have long loops of their own.
function(optimise)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# Runs that program's cases in doctest::test_suite("ci"): what this project must meet, and a fork
# with a state or a button of its own need not. Only .ci/run asks for this label.
function(add_ci_tests name)
  add_test(NAME ${name}.ci COMMAND ${name}_tests --test-suite=ci)
  set_tests_properties(${name}.ci PROPERTIES LABELS ci)
endfunction()

# Runs the calling folder's NAME_test.py against the real program. Debian's Python has Pillow.
find_program(PUSHDOWN_PYTHON python3 HINTS /usr/bin)
function(add_program_tests name)
  add_test(NAME ${name} COMMAND ${PUSHDOWN_PYTHON} -B -m unittest ${name}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_property(TEST ${name} PROPERTY ENVIRONMENT PUSHDOWN=$<TARGET_FILE:pushdown>
               PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support CMAKE=${CMAKE_COMMAND})
endfunction()

# All that the tests without the label `verify` need.
add_custom_target(rule_tests)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
  get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
  list(REMOVE_ITEM targets verify_tests)
  add_dependencies(rule_tests pushdown ${targets})
endforeach()
