# Links the browser's program, and installs the folder that a web server is given.
set(web "${CMAKE_CURRENT_LIST_DIR}")
set(exports start frame keep_all show_error open_lesson open_link stop_presenting drop type screen
            hear_runner run_code)
list(TRANSFORM exports PREPEND _hitbox_)
list(JOIN exports "," exports)
target_link_options(hitbox PRIVATE
    --no-entry -sASSERTIONS=0 -sMODULARIZE -sEXPORT_NAME=loadHitbox -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    "-sEXPORTED_FUNCTIONS=${exports},_malloc,_free" -sEXPORTED_RUNTIME_METHODS=ccall,FS "--js-library=${web}/imports.js"
    "--embed-file=${PROJECT_SOURCE_DIR}/assets@/share/hitbox/assets"
    "--embed-file=${PROJECT_SOURCE_DIR}/shaders@/share/hitbox/shaders"
    "--embed-file=${PROJECT_SOURCE_DIR}/docs/glossary.md@/share/hitbox/glossary.md"
    "--embed-file=${HITBOX_FONT}@/share/hitbox/DejaVuSans.ttf"
    "--embed-file=${HITBOX_CODE_FONT}@/share/hitbox/monospace.ttf")
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS assets/* shaders/*)
set_property(TARGET hitbox PROPERTY LINK_DEPENDS "${web}/imports.js" "${PROJECT_SOURCE_DIR}/docs/glossary.md" ${embedded})

set(npm "${PROJECT_BINARY_DIR}/npm")
add_custom_command(OUTPUT "${npm}/site/code_view.js" COMMENT "Bundling CodeMirror and Pyodide" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DNODE=${CMAKE_CROSSCOMPILING_EMULATOR}" "-DFOLDER=${npm}" -P "${web}/npm_packages.cmake"
    DEPENDS "${web}/npm_packages.cmake" "${web}/package-lock.json" "${web}/code_view.mjs")
add_custom_target(npm_packages DEPENDS "${npm}/site/code_view.js")
add_dependencies(hitbox npm_packages)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(FILES "$<TARGET_FILE:hitbox>" "$<TARGET_FILE_DIR:hitbox>/hitbox.wasm" "${web}/index.html" "${web}/page.js"
              "${web}/files.js" "${web}/editor.js" "${web}/runner.html" "${web}/runner_host.js" "${web}/runner_frame.js"
              "${web}/runner_worker.js" packaging/hitbox.svg DESTINATION .)
install(DIRECTORY "${npm}/site/" DESTINATION .)
install(DIRECTORY third_party/licences DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME Hitbox.txt)
install(FILES "${HITBOX_EMSCRIPTEN}/LICENSE" DESTINATION licences RENAME emscripten.txt)
install(FILES "${HITBOX_EMSCRIPTEN}/system/lib/libc/musl/COPYRIGHT" DESTINATION licences RENAME musl.txt)
install(FILES "${HITBOX_EMSCRIPTEN}/system/lib/libcxx/LICENSE.TXT" DESTINATION licences RENAME libc++.txt)
