# One library a folder. A folder may include the folders that it USES, and whatever those may include;
# .ci/check-includes reads this table and holds the sources to it. PACKAGES are the libraries it needs.
function(hitbox_folder name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PACKAGES")
    file(GLOB_RECURSE sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS "${name}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main(_web)?\\.cpp$")
    list(TRANSFORM arg_USES PREPEND "hitbox::")
    add_library(hitbox_${name} STATIC)
    hitbox_unity_sources(hitbox_${name} ${sources})
    add_library(hitbox::${name} ALIAS hitbox_${name})
    # Other projects get <hitbox/...> instead, and their own glm: see packaging/library.cmake.
    target_include_directories(hitbox_${name} BEFORE PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    if(HITBOX_PROGRAM)
        target_include_directories(hitbox_${name} INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
    endif()
    list(TRANSFORM arg_PACKAGES REPLACE "^glm::.*" "$<BUILD_INTERFACE:${HITBOX_GLM}>")
    target_link_libraries(hitbox_${name} PUBLIC ${arg_USES} ${arg_PACKAGES})
    # The sanitizers keep small functions from being inlined, and the linker takes the first copy of each.
    # This puts our optimised copies before those of the tests, which are not optimised.
    if(HITBOX_SANITIZE AND LINUX)
        target_link_options(hitbox_${name} INTERFACE
                            "-Wl,--whole-archive,$<TARGET_FILE:hitbox_${name}>,--no-whole-archive")
    endif()
endfunction()

# The library for other projects. It needs only glm, so of base/ it may include only overloaded.hpp.
hitbox_folder(geometry PACKAGES glm::glm-header-only)
hitbox_folder(collision USES geometry)
hitbox_folder(physics USES collision)
if(NOT HITBOX_PROGRAM)
    return()
endif()
hitbox_folder(base PACKAGES fmt::fmt FastFloat::fast_float utf8cpp::utf8cpp Iconv::Iconv ZLIB::ZLIB)
hitbox_folder(platform USES base)
hitbox_folder(image USES geometry platform PACKAGES PkgConfig::SDL2_IMAGE PkgConfig::WEBP_DEMUX PNG::PNG GIF::GIF)
hitbox_folder(draw USES geometry platform PACKAGES Freetype::Freetype)
hitbox_folder(scene USES physics image PACKAGES nlohmann_json::nlohmann_json)
hitbox_folder(tiled USES scene PACKAGES pugixml::pugixml)
hitbox_folder(explain USES physics draw)
hitbox_folder(check USES scene explain)
hitbox_folder(sandbox USES tiled check)
hitbox_folder(course USES sandbox)
hitbox_folder(render USES draw image PACKAGES PkgConfig::EPOXY PkgConfig::SDL2)
hitbox_folder(ui USES course PACKAGES imgui::imgui)
hitbox_folder(app USES ui render PACKAGES PkgConfig::SDL2 CLI11::CLI11)

# The time goes in the engine, and in reading large files. The rest is as quick to use with less optimisation,
# and far quicker to build.
set(outer_folders tiled explain sandbox course check ui app)
list(TRANSFORM outer_folders PREPEND hitbox_)
hitbox_precompile(program_headers OPTIONS $<$<CONFIG:Release>:-O1> TARGETS ${outer_folders})
target_compile_definitions(hitbox_app PRIVATE HITBOX_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
    # A page has no command line, so it takes only the window's part of app/.
    add_executable(hitbox)
    hitbox_unity_sources(hitbox app/application.cpp app/compositor.cpp app/export.cpp app/input.cpp
                         app/keyboard.cpp app/main_loop.cpp app/main_web.cpp app/panel_painter.cpp app/window.cpp)
    target_link_libraries(hitbox PRIVATE hitbox::ui hitbox::render)
else()
    add_executable(hitbox app/main.cpp)
    target_link_libraries(hitbox PRIVATE hitbox::app hitbox_resources)
    # This is not built by default. It puts the browser's sources before clang-tidy.
    add_library(hitbox_web_sources OBJECT EXCLUDE_FROM_ALL app/main_web.cpp platform/process_web.cpp
                platform/system_web.cpp)
    target_link_libraries(hitbox_web_sources PRIVATE hitbox::app)
endif()
