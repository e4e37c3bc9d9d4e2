add_tests(view pushdown_view)
