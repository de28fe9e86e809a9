// The commands that give a body another frame of its image, clear its background, or reload its file.
// The timeline keeps no pictures, so it cannot be rewound through any of these.
// A collider that was fitted to the old picture is fitted to the new one. One that the user shaped is kept.
#include "base/errors.hpp"
#include "base/unicode.hpp"
#include "sandbox/handlers.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void change_sprite(SceneBody& body, std::shared_ptr<const Sprite> sprite) {
    Shape& shape = body.body.shape;
    if (const std::optional<FitKind> kind = fit_kind_of(shape, *body.sprite, body.scale)) {
        shape = fit_to_sprite(*kind, *sprite, body.scale).value_or(shape);
    }
    // A mask is saved as "the sprite's pixels", so it cannot outlast them.
    if (type_of(shape) == ShapeType::mask) {
        const Shape box{Aabb{Vec2{pixel_size(*sprite)} * body.scale}};
        shape = sprite->mask ? Shape{Mask{sprite->mask, body.scale}, shape.offset, shape.tilt} : box;
    }
    std::erase_if(body.earlier_shapes, [&](const Shape& earlier) {
        return type_of(earlier) == ShapeType::mask || fit_kind_of(earlier, *body.sprite, body.scale);
    });
    body.sprite = std::move(sprite);
}

void set_cutout(Editor& editor, Cutout cutout, SheetGaps gaps) {
    cutout.units = editor.sandbox.units();
    SceneBody& body = editor.scene.bodies[*editor.selection.selected];
    const std::shared_ptr<const Sprite> old = body.sprite;
    edit_document_and_cut_timeline(editor, [&](World&) {
        change_sprite(body, cutout == old->cutout ? old : cut_out(image_of(old), cutout));
        body.gaps = gaps;
    });
    if (pixel_size(*old) != pixel_size(*body.sprite)) {
        editor.reframe = Reframe::always;
    }
}

void show_frame(Editor& editor, const Sheet& sheet, int index) {
    try {
        check_frame_count(sheet);
    } catch (const InputError& error) {
        editor.tell(error.what()); // A dialog would end the drag of a number.
        return;
    }
    set_cutout(editor, {sheet.frame(std::clamp(index, 0, sheet.count() - 1)), sheet.background}, sheet.gaps);
}

void use_sheet(Editor& editor, const SceneBody& body, bool on) {
    const Cutout whole{.background = body.sprite->cutout.background};
    if (!on) {
        set_cutout(editor, whole, {});
        return;
    }
    Sheet sheet{image_of(body.sprite), {}, {}, whole.background};
    sheet.frame_size = guess_frame_size(*cut_out(sheet.image, whole)->solid);
    sheet.frame_size = sheet.count() > limit::frames ? pixel_size(*sheet.image) : sheet.frame_size;
    show_frame(editor, sheet, 0);
}

void clear_background(Editor& editor, const SceneBody& body, bool on) {
    Cutout cutout = body.sprite->cutout;
    cutout.background = on ? std::optional(Background{}) : std::nullopt;
    if (on && !background_color(*image_of(body.sprite)->pixels, {})) {
        editor.tell("The corners of this image are clear already.");
        return;
    }
    set_cutout(editor, cutout, body.gaps);
}

void fit_frames(Editor& editor, const SceneBody& body, bool all) {
    const FitKind kind = nearest_fit_kind(body.body.shape);
    if (all && kind.type == ShapeType::mask) {
        editor.tell("A mask is always its own frame's pixels. Choose another shape first.");
        return;
    }
    if (all) {
        check_frame_count(sheet_of(body));
    }
    if (const std::optional<Shape> shape =
            fit_to_sprite(kind, all ? overlay_of_frames(sheet_of(body)) : *body.sprite, body.scale)) {
        handle(editor, command::SetShape{*shape});
    } else {
        editor.tell("There are no solid pixels to fit.");
    }
}

/// The sprite as its file now has it. A file that is missing or half written leaves the sprite as it is.
std::shared_ptr<const Sprite> reloaded(const std::shared_ptr<const Sprite>& sprite, SpriteLibrary& library) {
    if (is_packed(*image_of(sprite))) {
        return sprite;
    }
    try {
        const std::shared_ptr<const Sprite> image = library.find(sprite->file.string());
        if (image == image_of(sprite)) {
            return sprite;
        }
        Cutout cutout = sprite->cutout;
        cutout.frame = cutout.frame && lies_in(*cutout.frame, *image->pixels) ? cutout.frame : std::nullopt;
        return cut_out(image, cutout);
    } catch (const std::runtime_error&) {
        return sprite;
    }
}

} // namespace

void handle(Editor& editor, const command::SpriteEdit& command) {
    if (!editor.selection.selected) {
        return;
    }
    const SceneBody body = editor.sandbox.selected_entry();
    if (!body.sprite || type_of(body.body.shape) == ShapeType::tiles) {
        return;
    }
    std::visit(
        Overloaded{
            [&](const command::UseSheet& use) { use_sheet(editor, body, use.on); },
            [&](const command::SetSheet& set) {
                const Sheet old = sheet_of(body);
                show_frame(editor, {old.image, glm::max(set.frame_size, 1), set.gaps, old.background},
                           frame_index(body));
            },
            [&](const command::ChooseFrame& choose) { show_frame(editor, sheet_of(body), choose.index); },
            [&](const command::ClearBackground& clear) { clear_background(editor, body, clear.on); },
            [&](const command::FitFrames& fit) { fit_frames(editor, body, fit.all); },
        },
        command);
}

void handle(Editor& editor, command::ReloadSprites) {
    std::map<std::shared_ptr<const Sprite>, std::shared_ptr<const Sprite>> fresh;
    std::string changed;
    for (const SceneBody& body : editor.scene.bodies) {
        if (body.sprite && !fresh.contains(body.sprite)) {
            fresh[body.sprite] = reloaded(body.sprite, editor.sandbox.sprites());
            changed = fresh[body.sprite] != body.sprite ? body.sprite->file.filename().string() : changed;
        }
    }
    if (changed.empty()) {
        return;
    }
    edit_document_and_cut_timeline(editor, [&](World&) {
        for (SceneBody& body : editor.scene.bodies) {
            if (body.sprite && fresh.at(body.sprite) != body.sprite) {
                change_sprite(body, fresh.at(body.sprite));
            }
        }
    });
    editor.document.modified = !same_scene(editor.scene, *editor.document.saved);
    editor.tell(fmt::format("Reloaded {}.", to_utf8(changed)));
}

} // namespace hitbox
