cmake_minimum_required(VERSION 3.25)
project(pushdown VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A 2D action game on pushdown state machines")

option(PUSHDOWN_GAME "Build the game, not only the state machine library" ${PROJECT_IS_TOP_LEVEL})
option(PUSHDOWN_TESTS "Build the tests and the tools" ${PROJECT_IS_TOP_LEVEL})
option(PUSHDOWN_BENCH "Build the benchmarks" OFF)

include(GNUInstallDirs)
add_subdirectory(src/fsm)
if(NOT PUSHDOWN_GAME)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

enable_language(C)
add_subdirectory(third_party)
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)  # It is slow to parse, and unused.

# Fused multiply-adds would give some processors a different world from the same buttons.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)

add_subdirectory(src)
add_subdirectory(packaging)
if(PUSHDOWN_TESTS)
  enable_testing()
  add_subdirectory(tools)
  add_subdirectory(tests)
endif()
if(PUSHDOWN_BENCH)
  add_subdirectory(bench)
endif()
