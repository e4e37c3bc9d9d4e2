add_executable(record record.cpp)
target_link_libraries(record PRIVATE pushdown_attempt pushdown_solver)
target_include_directories(record PRIVATE ../tests)
target_compile_definitions(record PRIVATE PUSHDOWN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(film film.cpp)
target_link_libraries(film PRIVATE pushdown_attempt pushdown_view)
target_compile_definitions(film PRIVATE PUSHDOWN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(pin pin.cpp)
target_link_libraries(pin PRIVATE pushdown_attempt)
target_compile_definitions(pin PRIVATE PUSHDOWN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
