# The control fields of the .deb. CPack reads this when it packs, so the program is built by then.
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
string(REPLACE x86_64 amd64 CPACK_DEBIAN_PACKAGE_ARCHITECTURE "${CPACK_HITBOX_PROCESSOR}")
string(REPLACE aarch64 arm64 CPACK_DEBIAN_PACKAGE_ARCHITECTURE "${CPACK_DEBIAN_PACKAGE_ARCHITECTURE}")

# Whoever makes the package maintains it.
foreach(key name email)
    execute_process(COMMAND git -C "${CPACK_HITBOX_SOURCE}" config user.${key} OUTPUT_VARIABLE ${key}
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endforeach()
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "the Hitbox authors")
if(name AND email)
    set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${name} <${email}>")
endif()

# The newest glibc whose symbols the program names.
file(STRINGS "${CPACK_HITBOX_PROGRAM}" versions REGEX "^GLIBC_2\\.[0-9]+$")
list(SORT versions COMPARE NATURAL)
list(POP_BACK versions glibc)
string(REPLACE GLIBC_ "" glibc "${glibc}")

set(depends "libc6 (>= ${glibc})" libstdc++6 libgcc-s1 libgl1 libegl1 libx11-6 libxext6)
set(recommends fontconfig libgl1-mesa-dri libxcursor1 libxfixes3 libxi6 libxrandr2 libxss1
               libwayland-client0 libwayland-cursor0 libwayland-egl1 libxkbcommon0)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
