# What find_package(hitbox) reads.
include("${CMAKE_CURRENT_LIST_DIR}/glm.cmake")
if(NOT HITBOX_GLM)
    set(hitbox_FOUND FALSE)
    set(hitbox_NOT_FOUND_MESSAGE "${HITBOX_NO_GLM}")
elseif(NOT TARGET hitbox::geometry)
    include("${CMAKE_CURRENT_LIST_DIR}/hitbox-targets.cmake")
    target_link_libraries(hitbox::geometry INTERFACE ${HITBOX_GLM})
endif()
