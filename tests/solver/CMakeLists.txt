add_tests(solver scene pushdown_solver)
add_program_tests(solve)
