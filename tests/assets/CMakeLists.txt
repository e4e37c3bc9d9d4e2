add_program_tests(remaking)
