// The panels. The inputs are the members of Dear ImGui's ImDrawVert, in ImGui's units.
uniform vec2 display_size;

layout(location = 0) in vec2 in_position;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec4 in_color; // from 0 to 255

out vec2 uv;
out vec4 color;

void main() {
    uv = in_uv;
    color = in_color / 255.0;
    gl_Position = to_clip_space(in_position, display_size);
}
