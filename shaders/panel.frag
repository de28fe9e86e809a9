// Dear ImGui's colours do not have premultiplied alpha, which our blending expects.
uniform sampler2D image;

in vec2 uv;
in vec4 color;

out vec4 result;

void main() {
    vec4 plain = texture(image, uv) * color;
    result = vec4(plain.rgb * plain.a, plain.a);
}
