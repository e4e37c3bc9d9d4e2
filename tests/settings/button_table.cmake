# Compiles tables of buttons in place of the game's. Each mistake must give one error that names it.
set(ENV{LC_ALL} C)

function(expect wanted rows words)
  file(WRITE ${SCRATCH}/game/button_table.inc
       "BUTTON(jump, \"Jump\", {Key::space, Key::z}, {PadControl::south})\n${rows}\n")
  execute_process(COMMAND ${CXX} -std=c++20 -fsyntax-only -I${SCRATCH} -I${SOURCES}
                          ${SOURCES}/settings/bindings.cpp
                  ERROR_VARIABLE output)
  string(REGEX MATCHALL "error:" errors "${output}")
  list(LENGTH errors count)
  if(NOT count EQUAL wanted OR (wanted AND NOT output MATCHES "error:[^\n]*${words}"))
    message(NOTICE "${output}")
    message(SEND_ERROR "${rows}\nExpected ${wanted} error, \"${words}\", and got the ${count} above")
  endif()
endfunction()

expect(1 [[BUTTON(grab, "Grab")]] "grab needs a default key")
expect(1 [[BUTTON(grab, "Grab", {Key::pedal}, {})]] "pedal")
expect(1 [[BUTTON(grab, "Grab", {Key::g}, {PadControl::pedal})]] "pedal")
expect(1 [[BUTTON(grab, "Grab", {Key::g, Key::z}, {})]] "grab has a key that is already taken")
expect(1 [[BUTTON(grab, "Grab", {Key::g, Key::g}, {})]] "grab has a key that is already taken")
expect(1 [[BUTTON(grab, "Grab", {Key::g}, {PadControl::south})]] "grab has a pad control that is")
expect(1 [[BUTTON(grab, "Grab", {Key::f5}, {})]] "grab has a reserved key")
expect(1 [[BUTTON(grab, "Grab", {Key::g}, {PadControl::start})]] "grab has a reserved pad control")
expect(1 [[BUTTON(Grab, "Grab", {Key::g}, {})]] "Grab needs a lower-case name")
expect(1 [[BUTTON(back, "Back", {Key::g}, {})]] "not accept, back or pause")

foreach(row RANGE 102 132)
  string(APPEND full "BUTTON(b${row}, \"B\", {Key{${row}}}, {})\n")
endforeach()
expect(0 "${full}" "")
expect(1 "${full}BUTTON(grab, \"Grab\", {Key::g}, {})" "room for 32 buttons")
