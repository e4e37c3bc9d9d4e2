add_program_tests(maps)
add_program_tests(remaking)
set_tests_properties(maps remaking PROPERTIES LABELS tools)
