# Installs the program, and describes its packages to CPack. The folders' names are fixed, because the
# program finds its files and libraries by their place beside it.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(doc share/doc/hitbox)

install(TARGETS hitbox RUNTIME DESTINATION bin COMPONENT program)
install(DIRECTORY assets shaders DESTINATION share/hitbox REGEX "/assets/sprites/source$" EXCLUDE)
install(FILES "${HITBOX_DATA}/DejaVuSans.ttf" docs/glossary.md DESTINATION share/hitbox)
install(FILES packaging/hitbox.desktop DESTINATION share/applications)
install(FILES packaging/hitbox.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES README.md LICENSE DESTINATION ${doc})
install(FILES LICENSE DESTINATION ${doc} RENAME copyright) # where Debian looks
install(DIRECTORY docs DESTINATION ${doc})
install(DIRECTORY third_party/licences DESTINATION ${doc})

if(HITBOX_PREFIX AND LINUX)
    include(packaging/bundle.cmake)
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};hitbox;program;/")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "hitbox-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sandbox that teaches 2D collision detection and response")
set(CPACK_PACKAGE_DESCRIPTION "Drag shapes, step through the algorithms, follow the lessons,\nand check your own collision code.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/packaging/debian.cmake")
set(CPACK_HITBOX_SOURCE "${PROJECT_SOURCE_DIR}")
set(CPACK_HITBOX_PROGRAM "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/hitbox")
set(CPACK_HITBOX_PROCESSOR "${CMAKE_SYSTEM_PROCESSOR}")
include(CPack)
