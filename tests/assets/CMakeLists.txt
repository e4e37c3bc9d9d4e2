add_program_tests(maps)
add_program_tests(remaking)
