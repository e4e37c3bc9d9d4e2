add_program_tests(window)
