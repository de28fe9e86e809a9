#include "base/encodings.hpp"

#include <windows.h>

#include <algorithm>

namespace hitbox {

std::string converted_to_utf8(std::string bytes, Encoding encoding) {
    std::wstring wide(bytes.size(), L'\0');
    if (encoding == Encoding::windows_1252) {
        const auto count = static_cast<int>(bytes.size());
        wide.resize(MultiByteToWideChar(1252, 0, bytes.data(), count, wide.data(), count));
        // Windows turns the five bytes that are no character into control codes.
        std::ranges::replace_if(wide, [](wchar_t unit) { return unit >= 0x80 && unit < 0xA0; }, L'\uFFFD');
    } else {
        wide.resize(bytes.size() / 2);
        const std::size_t high = encoding == Encoding::utf16_little_endian ? 1 : 0;
        for (std::size_t i = 0; i < wide.size(); ++i) {
            wide[i] = MAKEWORD(bytes[2 * i + 1 - high], bytes[2 * i + high]);
        }
    }
    std::string text(3 * wide.size(), '\0'); // No code unit becomes more than three bytes.
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

} // namespace hitbox
