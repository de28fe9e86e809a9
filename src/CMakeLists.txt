# One library a folder. A folder may include the folders that it USES, and whatever those may include;
# .ci/check-includes reads this table and holds the sources to it. PACKAGES are the libraries it needs.
function(hitbox_folder name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PACKAGES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(TRANSFORM arg_USES PREPEND "hitbox::")
    add_library(hitbox_${name} STATIC ${sources})
    add_library(hitbox::${name} ALIAS hitbox_${name})
    target_include_directories(hitbox_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(hitbox_${name} PUBLIC ${arg_USES} ${arg_PACKAGES})
endfunction()

hitbox_folder(geometry PACKAGES glm::glm-header-only)
hitbox_folder(collision USES geometry)
hitbox_folder(physics USES collision)
hitbox_folder(image USES geometry PACKAGES PkgConfig::SDL2_IMAGE PNG::PNG GIF::GIF Freetype::Freetype fmt::fmt)
hitbox_folder(draw USES geometry PACKAGES fmt::fmt)
hitbox_folder(scene USES physics image PACKAGES nlohmann_json::nlohmann_json)
hitbox_folder(explain USES physics draw)
hitbox_folder(sandbox USES scene explain)
hitbox_folder(course USES sandbox)
hitbox_folder(render USES draw image PACKAGES PkgConfig::EPOXY PkgConfig::SDL2)
hitbox_folder(ui USES course PACKAGES imgui::imgui implot::implot)
hitbox_folder(app USES ui render PACKAGES PkgConfig::SDL2 CLI11::CLI11)

# The time goes in the engine. The rest is as quick to use with less optimisation, and far quicker to build.
foreach(name scene explain sandbox course ui app)
    target_compile_options(hitbox_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
target_compile_definitions(hitbox_app PRIVATE HITBOX_VERSION="${PROJECT_VERSION}")

add_executable(hitbox app/main.cpp)
target_link_libraries(hitbox PRIVATE hitbox::app)
