add_program_tests(setup)
