target_link_options(pushdown PRIVATE
  -O1  # conda-forge's Emscripten comes with a Binaryen that is too old for more.
  -sMODULARIZE -sEXPORT_NAME=createPushdown -sENVIRONMENT=web -sINVOKE_RUN=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -lidbfs.js -sEXPORTED_RUNTIME_METHODS=callMain,FS,IDBFS)
target_compile_options(imgui PRIVATE -Oz)

file(GLOB page CONFIGURE_DEPENDS web/*.html web/*.css web/*.js web/*.json web/*.png)
install(FILES ${page} ${assets}/icon.png ${assets}/sprites/logo.png
              $<TARGET_FILE:pushdown> $<TARGET_FILE_DIR:pushdown>/pushdown.wasm
        DESTINATION staged COMPONENT game)
install(FILES ${notices}/libraries.txt ${notices}/emscripten.txt
        DESTINATION staged/notices COMPONENT game)

find_package(Python3 3.9 REQUIRED)  # Emscripten needs it too.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
                \"${Python3_EXECUTABLE}\" \"${CMAKE_CURRENT_LIST_DIR}/make_site.py\" \"${assets}\"
                \"${fonts}\" \"\${CMAKE_INSTALL_PREFIX}/staged\" \"\${CMAKE_INSTALL_PREFIX}\")"
        COMPONENT game)
