// `hitbox fit` writes a collider for each frame of an image.
#include "app/subcommand.hpp"

#include "image/codecs.hpp"
#include "platform/files.hpp"
#include "scene/collider_export.hpp"
#include "scene/names.hpp"

namespace hitbox {
namespace {

struct FitOptions {
    std::string image;
    std::string shape;
    std::string frame; ///< If it is not given, the whole image is one frame.
    std::string margin = "0";
    std::string spacing = "0";
    std::string background;
    std::string format = "hitbox";
    std::string output;
};

FitKind read_fit_kind(const std::string& word) {
    std::vector<std::string_view> words(shape_names.begin(), shape_names.begin() + switchable_shape_types);
    words.emplace_back("concave");
    const std::size_t index = choose("--shape", word, words);
    return index < switchable_shape_types ? FitKind{static_cast<ShapeType>(index)} : concave_fit;
}

Sheet read_sheet(const FitOptions& options) {
    Sprite image = make_sprite(load_image(options.image));
    image.file = options.image;
    Sheet sheet{std::make_shared<const Sprite>(std::move(image))};
    sheet.frame_size =
        options.frame.empty() ? pixel_size(*sheet.image) : read_size("--frame", options.frame, 1, "32x32");
    sheet.gaps = {read_count("--margin", options.margin, 0, limit::image_side),
                  read_count("--spacing", options.spacing, 0, limit::image_side)};
    try {
        if (!options.background.empty()) {
            sheet.background = parse_background(options.background);
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("--background: {}", error.what()));
    }
    try {
        check_frame_count(sheet);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", options.image, error.what()));
    }
    return sheet;
}

/// Says why the colliders may not be what the user expects, or returns an empty text.
std::string doubt_about(const Sheet& sheet, const FitOptions& options) {
    const std::shared_ptr<const Sprite> whole = cut_out(sheet.image, {.background = sheet.background});
    if (is_solid_all_over(*whole)) {
        return sheet.background
                   ? "no pixel has the background's colour, so all of it is solid; try --background auto"
                   : "it has no clear pixels, so all of it is solid; try --background auto";
    }
    const glm::ivec2 sides = pixel_size(*whole);
    const glm::ivec2 used = sheet.frame(sheet.count() - 1).corner + sheet.frame_size;
    for (int y = 0; y < sides.y; ++y) {
        if (whole->solid->count(y, {y < used.y ? used.x : 0, sides.x}) > 0) {
            return fmt::format(
                "the frames cover only {}×{} of its {}×{} px; check --frame, --margin and --spacing", used.x,
                used.y, sides.x, sides.y);
        }
    }
    if (const glm::ivec2 guess = guess_frame_size(*whole->solid); options.frame.empty() && guess != sides) {
        return fmt::format("if it is a sprite sheet, add --frame {}x{}", guess.x, guess.y);
    }
    return "";
}

void run_fit(const FitOptions& options, std::ostream& out, std::ostream& err) {
    const FitKind kind = read_fit_kind(options.shape);
    const bool is_tileset = same_word(std::filesystem::path(options.output).extension().string(), ".tsx");
    const auto format =
        choose<ColliderFormat>("--format", is_tileset ? "tiled" : options.format, collider_format_names);
    const Sheet sheet = read_sheet(options);
    const std::vector<FrameCollider> colliders = fit_each_frame(sheet, kind);
    if (colliders.empty()) {
        throw InputError(
            fmt::format("{}: every pixel is clear, so no shape fits it; make some pixels at least "
                        "half opaque, or choose another background",
                        options.image));
    }
    if (!options.output.empty()) {
        write_file(options.output,
                   export_colliders(format, sheet, colliders, image_name_from(options.output, sheet)));
    } else {
        out << export_colliders(format, sheet, colliders, options.image);
    }
    if (const std::string doubt = doubt_about(sheet, options); !doubt.empty()) {
        err << fmt::format("hitbox: warning: {}: {}\n", options.image, doubt);
    }
}

} // namespace

void set_up_fit(CLI::App& command, Invocation& call) {
    const auto options = std::make_shared<FitOptions>();
    command.add_option("IMAGE", options->image, "A PNG, JPEG, BMP, GIF or WebP")->required();
    add_value(command, "--shape", "TYPE", options->shape,
              "aabb, obb, circle, ellipse, capsule, polygon, concave, mask, point, points or segment")
        ->required();
    add_value(command, "--frame", "WxH", options->frame, "The size of a sheet's frames, in pixels");
    add_value(command, "--margin", "N", options->margin, "Pixels before the first frame")->needs("--frame");
    add_value(command, "--spacing", "N", options->spacing, "Pixels between frames")->needs("--frame");
    add_value(command, "--background", "COLOUR", options->background,
              "A colour that counts as clear: '#rrggbb', or auto");
    add_value(command, "--format", "NAME", options->format, "hitbox, rect, pieces or tiled");
    add_value(command, "-o,--output", "FILE", options->output, "The file to write, in place of printing");
    command.footer("Example:\n  hitbox fit hero.png --frame 32x32 --shape aabb --format rect");
    command.callback([options, &call] { run_fit(*options, call.out, call.err); });
}

} // namespace hitbox
