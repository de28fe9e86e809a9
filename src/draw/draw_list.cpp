#include "draw/draw_list.hpp"

#include "base/overloaded.hpp"
#include "geometry/shape.hpp"

namespace hitbox {

void inset(DrawList& list, DrawList part, Vec2 at) {
    const Bounds area{at, at + part.size};
    const auto move_all = [&](std::vector<Vec2>& points) {
        for (Vec2& point : points) {
            point += at;
        }
    };
    list.items.emplace_back(Clip{area});
    for (Primitive& item : part.items) {
        std::visit(Overloaded{
                       [&](Stroke& stroke) { move_all(stroke.points); },
                       [&](Fill& fill) { move_all(fill.points); },
                       [&](Disc& disc) { disc.center += at; },
                       [&](InstancedShapes& shapes) {
                           for (ShapeInstance& instance : shapes.instances) {
                               instance.center += glm::vec2(at);
                           }
                       },
                       [&](PlacedImage& image) { image.center += at; },
                       [&](TextLine& words) { words.at += at; },
                       [&](Clip& clip) { clip.area = shared(moved(clip.area, at), area); },
                   },
                   item);
        list.items.push_back(std::move(item));
    }
    list.items.emplace_back(Clip{{{}, list.size}});
}

} // namespace hitbox
