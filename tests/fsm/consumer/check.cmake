# Builds and runs the consumer in SCRATCH. It gets the library from SOURCE by WAY: install or fetch.
function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SCRATCH} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})

# With this, any search for SDL is an error.
set(configure ${CMAKE_COMMAND} -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${CXX} --no-warn-unused-cli
              -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON)

if(WAY STREQUAL "install")
  run(${configure} -S ${SOURCE} -B library -DPUSHDOWN_GAME=OFF)
  run(${CMAKE_COMMAND} --install library --prefix ${SCRATCH}/prefix)
  set(origin -DCMAKE_PREFIX_PATH=${SCRATCH}/prefix)
else()
  # A repository of its own, since the source may be a plain copy or have changes not committed.
  file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/src ${SOURCE}/third_party
       DESTINATION ${SCRATCH}/repository)
  set(git git -C repository -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false)
  run(${git} init --quiet --initial-branch=main)
  run(${git} add .)
  run(${git} commit --quiet --message=Source)
  set(origin -DREPOSITORY=file://${SCRATCH}/repository)
endif()

run(${configure} -S ${CMAKE_CURRENT_LIST_DIR} -B build ${origin})
run(${CMAKE_COMMAND} --build build)
run(${SCRATCH}/build/guard)
