# Compiling a folder's files as one takes a quarter of the time. Two files in one folder then cannot
# give the same name to private helpers.
option(PUSHDOWN_BATCHES "Compile a folder's files together" ON)
set(CMAKE_UNITY_BUILD ${PUSHDOWN_BATCHES})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(EMSCRIPTEN)
  add_compile_options(-flto)  # For a smaller download.
endif()

# Each folder is a library of every source file in it, and links only what it may use.
function(add_folder name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(pushdown_${name} STATIC ${sources})
  target_link_libraries(pushdown_${name} ${ARGN})
endfunction()

add_folder(game PUBLIC pushdown::fsm)
add_folder(solver PUBLIC pushdown_game)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(pushdown_solver PRIVATE Threads::Threads)
endif()
add_folder(dojo PUBLIC pushdown_game)
add_folder(settings PUBLIC pushdown_game)
add_folder(formats PUBLIC pushdown_settings fmt::fmt
           PRIVATE SDL2::SDL2 SDL2_image::SDL2_image tomlplusplus::tomlplusplus pugixml::pugixml
                   nlohmann_json::nlohmann_json minizip::minizip ZLIB::ZLIB zstd::libzstd_shared)
add_folder(platform PUBLIC pushdown_formats PRIVATE SDL2::SDL2)
add_folder(input PUBLIC pushdown_formats PRIVATE pushdown_platform SDL2::SDL2)
add_folder(view PUBLIC pushdown_formats pushdown_platform PRIVATE SDL2::SDL2 vorbisfile::vorbisfile)
add_folder(attempt PUBLIC pushdown_formats)
add_folder(screens PUBLIC pushdown_view pushdown_attempt pushdown_input pushdown_dojo pushdown_solver)
add_folder(inspector PUBLIC pushdown_screens PRIVATE SDL2::SDL2)
if(TARGET imgui)
  target_link_libraries(pushdown_inspector PRIVATE imgui)
  set(left_out "/no_panels")
else()
  set(left_out "/panels/")
endif()
get_target_property(sources pushdown_inspector SOURCES)
list(FILTER sources EXCLUDE REGEX "/inspector${left_out}")
set_target_properties(pushdown_inspector PROPERTIES SOURCES "${sources}")
add_folder(app PUBLIC pushdown_inspector SDL2::SDL2 PRIVATE CLI11::CLI11)

# In two, since an edit to a state rebuilds its batch.
set_target_properties(pushdown_game PROPERTIES UNITY_BUILD_BATCH_SIZE 32)

# The macros of windows.h must not reach the rest of its batch.
if(WIN32)
  set_source_files_properties(formats/file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Little time is spent in these, so a preset may make them smaller or quicker to compile.
foreach(name platform input screens inspector app)
  target_compile_options(pushdown_${name} PRIVATE ${PUSHDOWN_COLD_FLAGS})
endforeach()
target_compile_definitions(pushdown_app PRIVATE PUSHDOWN_VERSION="${PROJECT_VERSION}")

# These touch every pixel, and need the vectoriser in any build.
set_source_files_properties(view/canvas.cpp app/window.cpp PROPERTIES COMPILE_OPTIONS -O3
                            SKIP_PRECOMPILE_HEADERS ON)

# Each file then starts with the standard library and the world already parsed. They hold no state
# and no section of the tuning, so an edit to those leaves them standing.
option(PUSHDOWN_PRECOMPILE "Precompile what nearly every file includes" OFF)
if(PUSHDOWN_PRECOMPILE)
  target_precompile_headers(pushdown_game PRIVATE <chrono> <filesystem> <functional> <memory>
                            game/machine_type.hpp game/world.hpp)
  foreach(name solver dojo settings formats platform input view attempt screens inspector app)
    target_precompile_headers(pushdown_${name} REUSE_FROM pushdown_game)
  endforeach()

  # Or, unoptimised, each std::move is a function of its own.
  target_compile_options(pushdown_game PUBLIC $<$<CXX_COMPILER_ID:GNU>:-ffold-simple-inlines>)
endif()

add_executable(pushdown app/main.cpp)
target_link_libraries(pushdown PRIVATE pushdown_app)
target_link_options(pushdown PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--gc-sections>)

set(PUSHDOWN_SITE "$ENV{PUSHDOWN_SITE}" CACHE STRING "Where you host the web page, for the links that a desktop copies")
set_source_files_properties(platform/links.cpp PROPERTIES COMPILE_DEFINITIONS PUSHDOWN_SITE="${PUSHDOWN_SITE}")

# The program finds its assets from its own place, so an installed tree can be moved.
set(installed_assets ${CMAKE_INSTALL_FULL_DATADIR}/pushdown)
cmake_path(RELATIVE_PATH installed_assets BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR})
target_compile_definitions(pushdown_platform PRIVATE PUSHDOWN_INSTALLED_ASSETS="${installed_assets}")
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)
