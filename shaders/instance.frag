// Draws a rounded box from its signed distance function. A box with no size and a radius is a disc.
uniform vec4 color;
uniform float line_width;
uniform float fill_opacity;

in vec2 local;
flat in vec3 sizes;

out vec4 result;

void main() {
    vec2 beyond = abs(local) - sizes.xy;
    float depth = sizes.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float fill = fill_opacity * inside(depth, 2.0 * (min(sizes.x, sizes.y) + sizes.z));
    result = color * max(fill, inside(line_width / 2.0 - abs(depth), line_width));
}
