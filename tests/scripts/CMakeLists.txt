add_program_tests(setup)
add_program_tests(new)
add_program_tests(dev)
set_tests_properties(setup new dev PROPERTIES LABELS tools)
