add_tests(view pushdown_view pushdown_attempt)
