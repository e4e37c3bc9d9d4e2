# Each folder is a library of every source file in it, and links only what it may use.
function(add_folder name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(pushdown_${name} STATIC ${sources})
  target_link_libraries(pushdown_${name} ${ARGN})
endfunction()

add_folder(game PUBLIC pushdown::fsm)
add_folder(dojo PUBLIC pushdown_game)
add_folder(formats PUBLIC pushdown_game fmt::fmt
           PRIVATE SDL2::SDL2 SDL2_image::SDL2_image tomlplusplus::tomlplusplus pugixml::pugixml
                   nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_folder(input PUBLIC pushdown_formats PRIVATE SDL2::SDL2)
