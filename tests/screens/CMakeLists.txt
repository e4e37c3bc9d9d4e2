add_tests(screens pushdown_screens SDL2::SDL2)
