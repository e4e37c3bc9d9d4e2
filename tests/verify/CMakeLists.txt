add_tests(verify scene pushdown_screens SDL2::SDL2)
set_tests_properties(verify PROPERTIES LABELS verify)
