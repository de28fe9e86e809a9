// Maps pixels to OpenGL's square. The inputs are the members of Vertex, in src/render/batch.hpp.
uniform vec2 framebuffer_size;

layout(location = 0) in vec2 in_position;
layout(location = 1) in vec4 in_color;
layout(location = 2) in float in_pattern;
layout(location = 3) in float in_width;
layout(location = 4) in vec4 in_segment;
layout(location = 5) in vec4 in_neighbors;
layout(location = 6) in vec3 in_depths;
layout(location = 7) in vec2 in_uv;

flat out vec4 color;
flat out int pattern;
flat out float width;
flat out vec4 segment;
flat out vec4 neighbors;
out vec3 depths;
out vec2 uv;

void main() {
    color = in_color;
    pattern = int(in_pattern);
    width = in_width;
    segment = in_segment;
    neighbors = in_neighbors;
    depths = in_depths;
    uv = in_uv;
    gl_Position = to_clip_space(in_position, framebuffer_size);
}
