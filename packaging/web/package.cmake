target_link_options(pushdown PRIVATE
  -O1  # conda-forge's Emscripten comes with a Binaryen that is too old for it to drive.
  -sMODULARIZE -sEXPORT_NAME=createPushdown -sENVIRONMENT=web -sINVOKE_RUN=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -lidbfs.js -sEXPORTED_RUNTIME_METHODS=callMain,FS,IDBFS)

# So these do what -Oz would. A second round of it still finds something.
find_program(PUSHDOWN_WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin REQUIRED)
set(features exception-handling bulk-memory sign-ext mutable-globals nontrapping-float-to-int
             reference-types multivalue)
list(TRANSFORM features PREPEND --enable-)
set(wasm $<TARGET_FILE_DIR:pushdown>/pushdown.wasm)
set(shrunk ${CMAKE_CURRENT_BINARY_DIR}/shrunk)
file(MAKE_DIRECTORY ${shrunk})
add_custom_command(OUTPUT ${shrunk}/pushdown.wasm ${shrunk}/pushdown.js DEPENDS pushdown VERBATIM
  COMMAND ${PUSHDOWN_WASM_OPT} -Oz -Oz --low-memory-unused --zero-filled-memory
          --strip-target-features --mvp-features ${features} ${wasm} -o ${shrunk}/pushdown.wasm
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${EMSCRIPTEN_ROOT_PATH}/node_modules/terser/bin/terser
          $<TARGET_FILE:pushdown> --compress --mangle -o ${shrunk}/pushdown.js)
add_custom_target(shrunk ALL DEPENDS ${shrunk}/pushdown.wasm ${shrunk}/pushdown.js)

file(GLOB page CONFIGURE_DEPENDS web/*.html web/*.css web/*.js web/*.json web/*.png)
install(FILES ${page} ${assets}/icon.png ${assets}/sprites/logo.png
              ${shrunk}/pushdown.js ${shrunk}/pushdown.wasm
        DESTINATION staged COMPONENT game)
install(FILES ${notices}/libraries.txt ${notices}/emscripten.txt
        DESTINATION staged/notices COMPONENT game)

find_package(Python3 3.9 REQUIRED)  # Emscripten needs it too.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
                \"${Python3_EXECUTABLE}\" \"${CMAKE_CURRENT_LIST_DIR}/make_site.py\" \"${assets}\"
                \"${fonts}\" \"\${CMAKE_INSTALL_PREFIX}/staged\" \"\${CMAKE_INSTALL_PREFIX}\")"
        COMPONENT game)
