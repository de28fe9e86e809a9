#include "app/panel_painter.hpp"

#include <cstddef>

namespace hitbox {

/// The textures are ImGui's atlases of letters, which fill as new letters are shown.
void PanelPainter::update(ImTextureData& texture) {
    if (texture.Status == ImTextureStatus_WantDestroy) {
        textures_.erase(texture.TexID);
        texture.SetTexID(ImTextureID_Invalid);
        texture.SetStatus(ImTextureStatus_Destroyed);
    } else if (texture.Status == ImTextureStatus_WantCreate) {
        GlObject made = make_texture();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture.Width, texture.Height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texture.GetPixels());
        texture.SetTexID(made.id());
        texture.SetStatus(ImTextureStatus_OK);
        textures_.emplace(texture.TexID, std::move(made));
    } else if (texture.Status == ImTextureStatus_WantUpdates) {
        const ImTextureRect& rows = texture.UpdateRect;
        glBindTexture(GL_TEXTURE_2D, textures_.at(texture.TexID).id());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.y, texture.Width, rows.h, GL_RGBA, GL_UNSIGNED_BYTE,
                        texture.GetPixelsAt(0, rows.y));
        texture.SetStatus(ImTextureStatus_OK);
    }
}

void PanelPainter::paint(const ImDrawData& panels, int framebuffer_height) {
    for (ImTextureData* texture : *panels.Textures) {
        update(*texture);
    }
    glUseProgram(program_.id());
    glUniform2f(glGetUniformLocation(program_.id(), "display_size"), panels.DisplaySize.x,
                panels.DisplaySize.y);
    glBindVertexArray(layout_.id());
    glEnable(GL_SCISSOR_TEST);
    for (const ImDrawList* list : panels.CmdLists) {
        upload(GL_ARRAY_BUFFER, vertex_buffer_, list->VtxBuffer);
        upload(GL_ELEMENT_ARRAY_BUFFER, index_buffer_, list->IdxBuffer);
        for (const ImDrawCmd& run : list->CmdBuffer) {
            const glm::vec2 min = glm::vec2{run.ClipRect.x, run.ClipRect.y} * panels.FramebufferScale.x;
            const glm::vec2 max = glm::vec2{run.ClipRect.z, run.ClipRect.w} * panels.FramebufferScale.x;
            const glm::ivec2 size = glm::max(max - min, 0.0F);
            glScissor(static_cast<GLint>(min.x),
                      static_cast<GLint>(static_cast<float>(framebuffer_height) - max.y), size.x, size.y);

            const std::size_t first = run.VtxOffset * sizeof(ImDrawVert);
            describe_input(0, 2, GL_FLOAT, first + offsetof(ImDrawVert, pos), sizeof(ImDrawVert));
            describe_input(1, 2, GL_FLOAT, first + offsetof(ImDrawVert, uv), sizeof(ImDrawVert));
            describe_input(2, 4, GL_UNSIGNED_BYTE, first + offsetof(ImDrawVert, col), sizeof(ImDrawVert));
            glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(run.GetTexID()));
            static_assert(sizeof(ImDrawIdx) == sizeof(GLushort));
            glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(run.ElemCount), GL_UNSIGNED_SHORT,
                           buffer_offset(run.IdxOffset * sizeof(ImDrawIdx)));
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

} // namespace hitbox
