# Fills FOLDER/site with what the page takes from npm: the editor's bundle, Pyodide, and the editor's licences.
# Run it as: cmake -DNODE=path/to/node -DFOLDER=folder -P npm_packages.cmake
cmake_minimum_required(VERSION 3.25)
cmake_path(GET NODE PARENT_PATH tools)
set(ENV{PATH} "${tools}:$ENV{PATH}")
set(web "${CMAKE_CURRENT_LIST_DIR}")
set(modules "${FOLDER}/node_modules")
set(site "${FOLDER}/site")

file(REMOVE_RECURSE "${site}")
file(COPY "${web}/package.json" "${web}/package-lock.json" "${web}/code_view.mjs" DESTINATION "${FOLDER}")
execute_process(COMMAND npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
                WORKING_DIRECTORY "${FOLDER}" COMMAND_ERROR_IS_FATAL ANY)

foreach(name pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip)
    file(COPY "${modules}/pyodide/${name}" DESTINATION "${site}/pyodide" NO_SOURCE_PERMISSIONS)
endforeach()

file(GLOB licences RELATIVE "${modules}" "${modules}/*/LICENSE" "${modules}/@*/*/LICENSE")
list(FILTER licences EXCLUDE REGEX "^(ws|@types)/") # Pyodide asks for these, but no browser is sent them.
foreach(licence IN LISTS licences)
    file(READ "${modules}/${licence}" text)
    file(APPEND "${site}/licences/CodeMirror.txt" "== ${licence} ==\n\n${text}\n")
endforeach()

# It is a classic script, because a browser refuses a module from a server that does not name its type.
execute_process(COMMAND "${modules}/.bin/esbuild" code_view.mjs --bundle --minify --global-name=codeView
                        --log-level=warning "--outfile=${site}/code_view.js"
                WORKING_DIRECTORY "${FOLDER}" COMMAND_ERROR_IS_FATAL ANY)
