add_program_tests(window)
if(TARGET imgui)
  add_program_tests(panels)
endif()
