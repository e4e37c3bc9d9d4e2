add_tests(app pushdown_app)
add_program_tests(command_line)
add_program_tests(levels)
add_program_tests(own_assets)

add_program_tests(tiled_picture)
set_tests_properties(tiled_picture PROPERTIES LABELS verify)
add_program_tests(released)
set_tests_properties(released PROPERTIES LABELS ci)
