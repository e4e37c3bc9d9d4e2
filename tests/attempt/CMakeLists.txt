add_tests(attempt pushdown_attempt)
