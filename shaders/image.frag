// Sprites and letters: a polygon that takes its colour from a texture with premultiplied alpha.
uniform sampler2D image;

flat in vec4 color;
flat in int pattern;
flat in float width;
in vec3 depths;
in vec2 uv;

out vec4 result;

// This number is that of Pattern, in src/render/batch.hpp.
const int pixelated = 3;

// Blending two mipmaps blurs more than it must, so lean toward the sharper one.
const float sharpening = 0.7;

// Squeezes the blend between two texels into the one screen pixel that their seam crosses.
// Unlike taking the nearest texel, this keeps the squares' edges smooth when they turn.
vec2 squared_off(vec2 place) {
    vec2 size = vec2(textureSize(image, 0));
    vec2 texel = place * size;
    vec2 seam = round(texel);
    vec2 texels_per_pixel = clamp(fwidth(place) * size, 1e-6, 1.0);
    return (seam + clamp((texel - seam) / texels_per_pixel, -0.5, 0.5)) / size;
}

void main() {
    vec2 place = pattern == pixelated ? squared_off(uv) : uv;
    vec4 texel = textureGrad(image, place, dFdx(uv) * sharpening, dFdy(uv) * sharpening);
    result = texel * color * inside_polygon(depths, width);
}
