// Lines, discs and polygons. They share one shader so that any run of them is one draw call.
uniform vec2 framebuffer_size;
uniform float pixels_per_unit;

flat in vec4 color;
flat in int pattern;
flat in float width;
flat in vec4 segment;
flat in vec4 neighbors;
in vec3 depths;

out vec4 result;

// These numbers are those of Pattern, in src/render/batch.hpp.
const int line = 0;
const int hatched = 2;

// The hatching is measured across its lines, in view units.
const float hatch_spacing = 6.0;
const float hatch_width = 1.5;

float distance_squared(vec2 point, vec2 from, vec2 to) {
    vec2 along = to - from;
    float t = dot(point - from, along) / max(dot(along, along), 1e-12);
    // Taking `to` as it is makes two segments agree exactly on the distance to their joint.
    vec2 offset = point - (t >= 1.0 ? to : from + max(t, 0.0) * along);
    return dot(offset, offset);
}

// Segments overlap at a joint, where a translucent line would be painted twice and show a bead.
// So a pixel belongs to the nearest segment alone, and to the earlier one in a tie.
float inside_line(vec2 pixel) {
    float own = distance_squared(pixel, segment.xy, segment.zw);
    bool to_earlier = neighbors.xy != segment.xy && distance_squared(pixel, neighbors.xy, segment.xy) <= own;
    bool to_later = neighbors.zw != segment.zw && distance_squared(pixel, segment.zw, neighbors.zw) < own;
    return to_earlier || to_later ? 0.0 : inside(width / 2.0 - sqrt(own), width);
}

float inside_hatching(vec2 pixel) {
    float spacing = hatch_spacing * pixels_per_unit;
    float thickness = hatch_width * pixels_per_unit;
    float from_line = abs(mod((pixel.x + pixel.y) * sqrt(0.5), spacing) - spacing / 2.0);
    return inside(thickness / 2.0 - from_line, thickness);
}

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, framebuffer_size.y - gl_FragCoord.y);
    float coverage = pattern == line ? inside_line(pixel) : inside_polygon(depths, width);
    if (pattern == hatched) {
        coverage *= inside_hatching(pixel);
    }
    result = color * coverage;
}
