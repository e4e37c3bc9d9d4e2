add_executable(machine_bench machine_bench.cpp workload.cpp)
target_link_libraries(machine_bench PRIVATE benchmark::benchmark fmt::fmt)
target_compile_definitions(machine_bench PRIVATE
  "COMPILE_EXAMPLE=R\"('${CMAKE_CXX_COMPILER}' -std=c++20 -O2 -I '${PROJECT_SOURCE_DIR}/src' -c '${PROJECT_SOURCE_DIR}/examples/guard.cpp' -o '${CMAKE_CURRENT_BINARY_DIR}/guard.o')\"")

# Flags move these times by more than the gaps between them, so every contestant is built with each
# set, and its best counts.
file(GLOB contestants CONFIGURE_DEPENDS contestants/*.cpp)
set(PUSHDOWN_BENCH_FLAGS "-O2;-O3;-O2 -fno-jump-tables;-O3 -fno-jump-tables" CACHE STRING "")
foreach(flags IN LISTS PUSHDOWN_BENCH_FLAGS)
  string(MAKE_C_IDENTIFIER "contestants${flags}" target)
  add_library(${target} OBJECT ${contestants})
  target_compile_options(${target} PRIVATE "SHELL:${flags}")
  target_compile_definitions(${target} PRIVATE NDEBUG BENCH_FLAGS="${flags}")
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE pushdown::fsm benchmark::benchmark Boost::headers)
  target_link_libraries(machine_bench PRIVATE ${target})
endforeach()

add_executable(game_bench game_bench.cpp)
target_link_libraries(game_bench PRIVATE benchmark::benchmark pushdown_app)
target_compile_definitions(game_bench PRIVATE PUSHDOWN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
