add_tests(dojo pushdown_dojo)
