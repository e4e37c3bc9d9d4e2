# The assets go inside the program, so the page has one download to wait for.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${assets}/*)
set_target_properties(pushdown PROPERTIES LINK_DEPENDS "${embedded}")
target_link_options(pushdown PRIVATE
  "SHELL:--embed-file \"${assets}@/assets\"" "SHELL:--exclude-file \"${assets}/source/*\""
  -O1  # conda-forge's Emscripten comes with a Binaryen that is too old for more.
  -sMODULARIZE -sEXPORT_NAME=createPushdown -sENVIRONMENT=web -sINVOKE_RUN=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -lidbfs.js -sEXPORTED_RUNTIME_METHODS=callMain,FS,IDBFS)
target_compile_options(imgui PRIVATE -Oz)

file(GLOB page CONFIGURE_DEPENDS web/*.css web/*.js web/*.json web/*.png)
install(FILES ${page} ${assets}/icon.png ${assets}/sprites/logo.png
              $<TARGET_FILE:pushdown> $<TARGET_FILE_DIR:pushdown>/pushdown.wasm
        DESTINATION . COMPONENT game)
install(DIRECTORY ${fonts} DESTINATION . COMPONENT game)  # Fetched when a character needs one.
install(FILES ${notices}/libraries.txt ${notices}/emscripten.txt DESTINATION notices COMPONENT game)

# The loading bar needs the program's size, which a server that compresses does not tell.
install(CODE "file(SIZE \"$<TARGET_FILE_DIR:pushdown>/pushdown.wasm\" bytes)
              string(REGEX REPLACE \"([^/])$\" \"\\\\1/\" site \"\$ENV{PUSHDOWN_SITE}\")
              configure_file(\"${CMAKE_CURRENT_LIST_DIR}/index.html\" \"\${CMAKE_INSTALL_PREFIX}\" @ONLY)"
        COMPONENT game)
