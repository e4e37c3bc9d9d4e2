add_tests(formats pushdown_formats test_allocations rapidcheck)
add_ci_tests(formats)
