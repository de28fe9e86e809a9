#include "app/export.hpp"

#include "app/display.hpp"
#include "base/errors.hpp"
#include "base/strings.hpp"
#include "draw/svg.hpp"
#include "image/codecs.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>

namespace hitbox {

PictureFormat format_of(const std::filesystem::path& path) {
    const std::string ending = lower_case(path.extension().string());
    constexpr auto endings = std::to_array<std::string_view>({".png", ".svg", ".gif"});
    const auto* found = std::ranges::find(endings, ending);
    if (found == endings.end()) {
        throw InputError(fmt::format("{}: cannot write that kind of file; end the name in .png, .svg or .gif",
                                     path.string()));
    }
    return static_cast<PictureFormat>(found - endings.begin());
}

void write_picture(const std::filesystem::path& path, const DrawList& picture, double pixels_per_unit) {
    if (format_of(path) == PictureFormat::svg) {
        write_file(path, to_svg(picture, encode_png));
    } else {
        write_file(path, encode_png(paint(picture, pixels_per_unit)));
    }
}

} // namespace hitbox
