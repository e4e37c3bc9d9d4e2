# Compiles cases.cpp with the mistake CASE, and expects one error, which matches WORDS.
set(ENV{LC_ALL} C)
execute_process(COMMAND ${CXX} -std=c++20 -S -o /dev/null -I${INCLUDE} -D${CASE}
                        ${CMAKE_CURRENT_LIST_DIR}/cases.cpp
                ERROR_VARIABLE output)
string(REGEX MATCHALL "[0-9]: error:" errors "${output}")
list(LENGTH errors count)
if(NOT count EQUAL 1 OR NOT output MATCHES "error:[^\n]*${WORDS}")
  message(NOTICE "${output}")
  message(FATAL_ERROR "Expected one error, saying \"${WORDS}\", and got the ${count} above")
endif()
