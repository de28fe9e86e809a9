#include "base/encodings.hpp"

#include "base/unicode.hpp"

#include <iconv.h>
#include <utf8.h>

#include <array>
#include <bit>
#include <stdexcept>

namespace hitbox {

std::string converted_to_utf8(std::string bytes, Encoding encoding) {
    const std::string name =
        std::array{"UTF-16LE", "UTF-16BE", "WINDOWS-1252"}.at(static_cast<std::size_t>(encoding));
    const std::size_t unit_size = encoding == Encoding::windows_1252 ? 1 : 2;
    std::string text(3 * bytes.size(), '\0'); // No byte of the input becomes more than three.
    iconv_t converter = iconv_open("UTF-8", name.c_str());
    if (std::bit_cast<std::intptr_t>(converter) == -1) {
        throw std::runtime_error("The iconv on this machine cannot read " + name + "; use UTF-8.");
    }
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size() - bytes.size() % unit_size;
    std::size_t out_left = text.size();
    // iconv stops at a code unit that is no character, which is then marked and skipped.
    while (iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX) {
        out = utf8::append(replacement_character, out);
        out_left = text.data() + text.size() - out;
        in += unit_size;
        in_left -= unit_size;
    }
    iconv_close(converter);
    text.resize(text.size() - out_left);
    return text;
}

} // namespace hitbox
