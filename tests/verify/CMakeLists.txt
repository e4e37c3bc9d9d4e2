add_tests(verify scene pushdown_screens SDL2::SDL2)
set_tests_properties(verify PROPERTIES LABELS verify)
add_ci_tests(verify)
optimise(tuning_test.cpp)

add_test(NAME whole_assets COMMAND pushdown check ${PROJECT_SOURCE_DIR}/assets)
set_tests_properties(whole_assets PROPERTIES LABELS ci)
