add_tests(solver scene pushdown_solver)
add_ci_tests(solver)
add_program_tests(solve)
