add_tests(verify scene pushdown_screens)
set_tests_properties(verify PROPERTIES LABELS verify)
