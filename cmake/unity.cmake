# A unity build: the sources of one folder are compiled as one unit, which a generated file includes. The
# headers are then parsed, and their templates instantiated, once a folder instead of once a source.
# The price is that a file-local name must be unique within its folder. A subfolder is a unit of its own.
#
# CMake's own UNITY_BUILD writes absolute paths, which would stop ccache from sharing between checkouts.

# Adds sources to a target. They are named relative to the current folder, which must be on the include path.
# A source with _posix, _windows or _web in its name is only for that kind of system.
function(hitbox_unity_sources target)
    set(sources ${ARGN})
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_(posix|web)[._]")
    elseif(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "_windows[._]|platform/.*_posix[._]") # Its C library does have iconv.
    else()
        list(FILTER sources EXCLUDE REGEX "_(windows|web)[._]")
    endif()
    set(folders "")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        list(APPEND folders "${folder}")
        # With quotes, the compiler would look among the generated files first.
        string(APPEND "text_${folder}" "#include <${source}>\n")
    endforeach()
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        set(unit "${CMAKE_CURRENT_BINARY_DIR}/unity/${folder}.cpp")
        file(CONFIGURE OUTPUT "${unit}" CONTENT "${text_${folder}}" @ONLY)
        target_sources(${target} PRIVATE "${unit}")
    endforeach()

    # This twin is not built by default. It gives each source an entry in compile_commands.json, free of
    # precompiled headers, for editors and clang-tidy.
    if(HITBOX_PROGRAM)
        add_library(${target}_sources OBJECT EXCLUDE_FROM_ALL ${sources})
        foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
            set_property(TARGET ${target}_sources PROPERTY ${property} "$<TARGET_PROPERTY:${target},${property}>")
        endforeach()
    endif()
endfunction()

# Precompiles the headers that nearly every source needs, and any further HEADERS, once for all the TARGETS.
# A precompiled header is valid only under the options that made it, so the TARGETS get the same OPTIONS.
function(hitbox_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;PACKAGES;OPTIONS;TARGETS")
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS}
        <algorithm> <array> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional> <span>
        <sstream> <string> <variant> <vector> <fmt/format.h> <glm/common.hpp> <glm/geometric.hpp> <glm/vec2.hpp>)
    # A precompiled header's bytes differ between checkouts, so ccache hashes this description instead.
    file(GENERATE OUTPUT "CMakeFiles/${name}.dir/cmake_pch.hxx${CMAKE_PCH_EXTENSION}.sum"
         CONTENT "${HITBOX_PREFIX} $<TARGET_PROPERTY:${name},PRECOMPILE_HEADERS>" CONDITION $<COMPILE_LANGUAGE:CXX>)
    foreach(target ${name} ${arg_TARGETS})
        target_link_libraries(${target} PRIVATE ${arg_PACKAGES} fmt::fmt ${HITBOX_GLM})
        target_compile_options(${target} PRIVATE ${arg_OPTIONS})
        target_compile_definitions(${target} PRIVATE _REENTRANT) # SDL defines this for the targets that use it.
    endforeach()
    foreach(target ${arg_TARGETS})
        target_precompile_headers(${target} REUSE_FROM ${name})
    endforeach()
endfunction()
