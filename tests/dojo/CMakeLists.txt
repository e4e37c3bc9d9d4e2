add_tests(dojo pushdown_dojo)
optimise(styles_test.cpp)
