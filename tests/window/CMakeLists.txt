add_program_tests(window)
set_tests_properties(window PROPERTIES COST 1) # The longest, so it starts first.
add_program_tests(mouse)
add_program_tests(stand_ins)
if(TARGET imgui)
  add_program_tests(panels)
  set_property(TEST mouse APPEND PROPERTY ENVIRONMENT PUSHDOWN_PANELS=1)
endif()
