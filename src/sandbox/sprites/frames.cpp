#include "sandbox/sprites/frames.hpp"

#include "base/errors.hpp"
#include "draw/sketch.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

constexpr double frames_heading = 34;

/// The frames keep their order, and wrap so that they are drawn as large as the view allows. A long strip
/// would otherwise be too thin to see.
struct FrameLayout {
    int columns = 1;
    Vec2 cell{};     ///< A frame and the space around it, in view units.
    double zoom = 0; ///< View units to a pixel.

    [[nodiscard]] Bounds cell_of(int index) const {
        const Vec2 corner =
            Vec2{8, frames_heading} + cell * Vec2(glm::ivec2{index % columns, index / columns});
        return {corner, corner + cell};
    }
};

FrameLayout lay_out(const Sheet& sheet, Vec2 view_size) {
    constexpr double most_zoom = 8;
    const Vec2 room = glm::max(view_size - Vec2{16, frames_heading + 8}, 8.0);
    const Vec2 padded = Vec2{sheet.frame_size} * 1.12;
    const auto with_columns = [&](int columns) {
        const Vec2 to_fill =
            room / (padded * Vec2(glm::ivec2{columns, (sheet.count() + columns - 1) / columns}));
        const double zoom = std::min({to_fill.x, to_fill.y, most_zoom});
        return FrameLayout{columns, padded * zoom, zoom};
    };
    FrameLayout best = with_columns(sheet.counts().x);
    const double to_beat = 1.8 * best.zoom; // The sheet's own rows are worth keeping, at some cost.
    for (int columns = 1; columns <= sheet.count(); ++columns) {
        if (const FrameLayout tried = with_columns(columns); tried.zoom > std::max(best.zoom, to_beat)) {
            best = tried;
        }
    }
    return best;
}

} // namespace

Sheet sheet_of(const SceneBody& body) {
    const Cutout& cutout = body.sprite->cutout;
    Sheet sheet{image_of(body.sprite), pixel_size(*body.sprite), cutout.frame ? body.gaps : SheetGaps{},
                cutout.background};
    // The image may have been redrawn smaller than the margin allows.
    sheet.gaps = sheet.count() > 0 ? sheet.gaps : SheetGaps{};
    return sheet;
}

int frame_index(const SceneBody& body) {
    return sheet_of(body).index_at(body.sprite->cutout.frame.value_or(PixelRect{}).corner);
}

FitKind nearest_fit_kind(const Shape& shape) {
    const auto* polygon = std::get_if<Polygon>(&shape.form);
    return type_of(shape) > ShapeType::mask || (polygon != nullptr && polygon->compound())
               ? concave_fit
               : FitKind{type_of(shape)};
}

void update_frames(FrameTable& table, const SceneBody& body) {
    const Sheet sheet = sheet_of(body);
    const FitKind kind = nearest_fit_kind(body.body.shape);
    if (table.sheet == sheet && table.kind == kind) {
        return;
    }
    table = {sheet, kind};
    try {
        check_frame_count(sheet);
        table.fits = fit_each_frame(sheet, kind);
        for (const FrameCollider& fit : table.fits) {
            table.pictures.push_back(std::make_shared<const Bitmap>(sheet.pixels(fit.frame)));
        }
    } catch (const InputError& error) {
        table.fault = error.what();
    }
}

std::vector<FrameCollider> colliders_in(FrameScope scope, const FrameTable& table, const SceneBody& body) {
    const Shape own = scaled(body.body.shape, 1 / body.scale);
    if (scope == FrameScope::this_frame || !body.sprite->cutout.frame) {
        return {{frame_index(body), own}};
    }
    std::vector<FrameCollider> all = table.fits;
    for (FrameCollider& collider : all) {
        collider.shape = scope == FrameScope::same_on_all ? own : collider.shape;
    }
    return all;
}

DrawList frames_picture(const FrameTable& table, const SceneBody& body, FrameScope scope, Ink ink,
                        Vec2 view_size, Theme theme) {
    // With the view's own units, each collider is scaled to its cell.
    Sketch sketch({view_size, view_size / 2.0}, theme);
    if (!table.fault.empty()) {
        sketch.banner(table.fault, Ink::bad);
        return std::move(sketch).finish();
    }
    const Sheet& sheet = table.sheet;
    const FrameLayout layout = lay_out(sheet, view_size);
    const Vec2 seen = Vec2{sheet.frame_size} * layout.zoom;
    const auto frame_area = [&](int index) { return around(center(layout.cell_of(index)), seen / 2.0); };
    const Text heading =
        fmt::format("This is frame {}.", frame_index(body)) + muted(" Click another to use it.");
    sketch.add(TextLine{heading, {10, 16}, 14});
    for (int index = 0; index < sheet.count(); ++index) {
        sketch.add(Fill{corners_of(frame_area(index)), Ink::control, 0.45});
    }
    for (std::size_t i = 0; i < table.fits.size(); ++i) {
        sketch.add(PlacedImage{table.pictures[i], center(frame_area(table.fits[i].frame)), seen, 0, 1,
                               layout.zoom > 2});
    }
    for (const auto& [frame, shape] : colliders_in(scope, table, body)) {
        sketch.shape(Collider(scaled(shape, layout.zoom), {center(frame_area(frame))}), {ink, 1.2}, 0.1);
    }
    sketch.add(Stroke{corners_of(layout.cell_of(frame_index(body))), {Ink::text, 2}, true});
    return std::move(sketch).finish();
}

std::optional<int> frame_at(const Sheet& sheet, Vec2 view_size, Vec2 point) {
    if (sheet.count() > limit::frames) {
        return std::nullopt;
    }
    const FrameLayout layout = lay_out(sheet, view_size);
    for (int index = 0; index < sheet.count(); ++index) {
        if (contains(layout.cell_of(index), point)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace hitbox
