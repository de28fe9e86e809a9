// This file is put in front of each of the other shaders.
//
// Edges are smoothed without multisampling. Triangles reach a little beyond the shape that they draw, and
// each pixel works out from its distance to the true edge how much is covered. Distances are in pixels.

// WebGL needs this line, and a desktop ignores it.
precision highp float;

// The share of a pixel that a shape covers, when the pixel's centre is `depth` inside the nearest edge.
// A shape less than a pixel thick cannot cover a whole pixel, so it fades instead of breaking up.
float inside(float depth, float thickness) { return clamp(depth + 0.5, 0.0, min(thickness, 1.0)); }

float inside_polygon(vec3 depths, float thickness) {
    return inside(min(depths.x, min(depths.y, depths.z)), thickness);
}

// From a place in an area of this size to OpenGL's square. Our y points down, and OpenGL's up.
vec4 to_clip_space(vec2 place, vec2 size) { return vec4((place / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0); }
