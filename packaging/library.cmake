# What somebody else's project sees: hitbox::collision, hitbox::physics and the headers under <hitbox/...>.

# A game may well have a physics/world.hpp of its own, so src/ stays off its include path. It gets copies of
# the public headers and of all that they reach, under hitbox/, with their includes changed to match.
set(headers "${PROJECT_BINARY_DIR}/include")
set(waiting hitbox/collision.hpp hitbox/physics.hpp)
set(copied "")
while(waiting)
    list(POP_FRONT waiting name)
    list(APPEND copied "${name}")
    if(name MATCHES "^hitbox/")
        set(original "${PROJECT_SOURCE_DIR}/include/${name}")
    else()
        set(original "${PROJECT_SOURCE_DIR}/src/${name}")
        string(PREPEND name "hitbox/")
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${original}")
    file(READ "${original}" text)

    string(REGEX MATCHALL "#include \"[^\"]+" reached "${text}")
    list(TRANSFORM reached REPLACE "#include \"" "")
    list(APPEND waiting ${reached})
    list(REMOVE_ITEM waiting ${copied})

    string(REGEX REPLACE "#include \"(hitbox/)?([^\"]+)\"" "#include <hitbox/\\2>" text "${text}")
    file(CONFIGURE OUTPUT "${headers}/${name}" CONTENT "@text@" @ONLY)
endwhile()

# The headers have inline arithmetic, which must round in the game as it does in the library.
target_compile_options(hitbox_geometry INTERFACE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off>)
target_compile_features(hitbox_geometry INTERFACE cxx_std_20)

if(NOT PROJECT_IS_TOP_LEVEL)
    target_include_directories(hitbox_geometry SYSTEM INTERFACE "${headers}")
    return()
endif()

foreach(name geometry collision physics)
    set_target_properties(hitbox_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS hitbox_${name} EXPORT hitbox ARCHIVE DESTINATION lib COMPONENT library
            INCLUDES DESTINATION include)
endforeach()
install(DIRECTORY "${headers}/hitbox" DESTINATION include COMPONENT library)
install(EXPORT hitbox NAMESPACE hitbox:: FILE hitbox-targets.cmake DESTINATION lib/cmake/hitbox
        COMPONENT library)

include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/packaging/hitbox-config-version.cmake"
                                 COMPATIBILITY SameMajorVersion)
install(FILES packaging/hitbox-config.cmake "${PROJECT_BINARY_DIR}/packaging/hitbox-config-version.cmake"
              third_party/glm.cmake
        DESTINATION lib/cmake/hitbox COMPONENT library)
install(FILES LICENSE DESTINATION share/doc/hitbox COMPONENT library)
