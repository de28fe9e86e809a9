// Puts a square around each shape. The inputs are the members of ShapeInstance, in src/draw/draw_list.hpp.
uniform vec2 framebuffer_size;
uniform vec2 top_left;
uniform float pixels_per_unit;
uniform float line_width;

layout(location = 0) in vec2 center;
layout(location = 1) in vec2 half_size;
layout(location = 2) in vec2 rotation;
layout(location = 3) in float radius;

out vec2 local; // Pixels from the centre, along the shape's own axes.
flat out vec3 sizes;

void main() {
    sizes = vec3(half_size, radius) * pixels_per_unit;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    local = corner * (sizes.xy + sizes.z + line_width / 2.0 + 0.5);
    vec2 pixel = (top_left + center) * pixels_per_unit + local.x * rotation +
                 local.y * vec2(-rotation.y, rotation.x);
    gl_Position = to_clip_space(pixel, framebuffer_size);
}
