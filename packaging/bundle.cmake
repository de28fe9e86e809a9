# Installs the pinned libraries beside the program, so that it needs nothing of the cache folder.
#
# Left to the system: glibc, X11 and Wayland, and OpenGL with its drivers. So is libstdc++.so, because the
# drivers need the one that they were built with, and a process can load only one. The pinned compiler needs
# a newer one than many systems have, so the program that it builds carries a private copy inside.
cmake_path(IS_PREFIX HITBOX_PREFIX "${CMAKE_CXX_COMPILER}" pinned_compiler)
if(pinned_compiler AND NOT HITBOX_SANITIZE)
    target_link_options(hitbox PRIVATE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
endif()

# Each has its licence in third_party/licences. tests/package/check fails if this list falls short.
set(bundled
    libimgui.so libepoxy.so.0 libfmt.so.12 libfreetype.so.6 libgif.so.7 libpng16.so.16 libz.so.1
    libSDL2-2.0.so.0 libSDL2_image-2.0.so.0 libiconv.so.2 libpugixml.so.1
    # Loaded by name while the program runs, and what those need.
    libSDL3.so.0 libwebp.so.7 libwebpdemux.so.2 libsharpyuv.so.0
    # For backends of ImGui that we do not use, but without which it will not load.
    libglfw.so.3 libvulkan.so.1)
foreach(name IN LISTS bundled)
    file(REAL_PATH "${HITBOX_PREFIX}/lib/${name}" file)
    install(FILES "${file}" DESTINATION lib/hitbox RENAME ${name})
    install(CODE "execute_process(COMMAND [[${HITBOX_PREFIX}/bin/strip]] --strip-unneeded
                  \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/hitbox/${name}\" COMMAND_ERROR_IS_FATAL ANY)")
endforeach()

# The pinned compiler adds its own folder to the search path, which INSTALL_RPATH would leave there.
install(CODE [[
    file(RPATH_SET FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/hitbox" NEW_RPATH "$ORIGIN/../lib/hitbox")
]])
