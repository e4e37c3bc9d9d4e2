# Another project, which wants the state machine library and nothing else of Pushdown.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(pushdown GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(pushdown)
else()
  find_package(pushdown REQUIRED)
endif()

add_executable(guard ../../../examples/guard.cpp)
target_link_libraries(guard PRIVATE pushdown::fsm)
