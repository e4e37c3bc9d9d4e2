add_tests(input pushdown_input SDL2::SDL2)
