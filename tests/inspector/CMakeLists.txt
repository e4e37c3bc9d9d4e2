add_tests(inspector pushdown_inspector SDL2::SDL2)
