#include "tiled/player.hpp"

#include "base/strings.hpp"
#include "collision/contact.hpp"
#include "collision/narrow/gjk.hpp"
#include "geometry/tolerances.hpp"
#include "physics/game/player.hpp"

#include <algorithm>

namespace hitbox::tiled {
namespace {

// These suit cells of 32 px, as the robot's sprite does, and are scaled to the map's. A jump clears 3 cells.
constexpr double usual_cell = 32;
constexpr Vec2 usual_player_size{22, 30};
constexpr double usual_gravity = 1400;
constexpr Player usual_player{Mover::slide, 220, 560, 1500};

/// The survey tests a solid thousands of times. SAT's work grows with the square of the number of corners,
/// and GJK's only with the number.
bool blocks(const Collider& solid, const Collider& player) {
    if (solid.type() != ShapeType::polygon || solid.core_count() > 1) {
        return intersects(solid, player);
    }
    const GjkResult found = gjk(solid.core(0, player.origin()), player.core(0, player.origin()));
    return found.intersects || found.separation.distance <= tolerance::touch;
}

/// Tries the player at places spread over the level: in every cell, or in every few if the level is large.
class Survey {
public:
    Survey(const Scene& scene, const Level& level, Vec2 player_size)
        : level_(level), player_size_(player_size) {
        constexpr double most_places_across = 96;
        for (const SceneBody& entry : scene.bodies) {
            solids_.emplace_back(entry.body.shape, pose_of(entry.body));
        }
        cells_ = glm::max(glm::round(size(level.area) / level.cell_size), Vec2{1});
        counts_ = glm::min(cells_, Vec2{most_places_across});
        free_ = try_places({});
    }

    [[nodiscard]] bool fits_at(Vec2 position) const {
        return fits_among(solids_at_height(position.y), position);
    }

    /// A level that is seen from the side is more solid at its bottom than at its top, or has far more floor
    /// than wall. One that is seen from above looks much the same in every direction.
    [[nodiscard]] bool looks_like_side_view() const {
        const std::vector<bool> free_above = try_places({0, -level_.cell_size.y});
        const std::vector<bool> free_at_left = try_places({-level_.cell_size.x, 0});
        int bottom_minus_top = 0;
        int floors = 0;
        int walls = 0;
        for (int i = 0; i < std::ssize(free_); ++i) {
            const Cell at = cell_of(i);
            if (!free_[i]) {
                bottom_minus_top += static_cast<int>(at.y == counts_.y - 1) - static_cast<int>(at.y == 0);
                // A solid border says only how wide the level is, so it is left out of both counts.
                floors += static_cast<int>(at.y < counts_.y - 1 && free_above[i]);
                walls += static_cast<int>(at.x < counts_.x - 1 && free_at_left[i]);
                floors -= static_cast<int>(at.y == 0);
                walls -= static_cast<int>(at.x == 0);
            }
        }
        // If there is no room inside the level, the player can only stand on top of it.
        return std::ranges::count(free_, true) == 0 || 4 * bottom_minus_top > counts_.x ||
               floors > 2 * std::max(walls, 0);
    }

    /// The free place with the least `cost(position, is_above_ground)`, or nothing if no place is free.
    [[nodiscard]] std::optional<Vec2> best_place(std::span<const int> among, const auto& cost) const {
        const auto best = std::ranges::min_element(among, {}, [&](int i) {
            return cost(place(i), i + counts_.x < std::ssize(free_) && !free_[i + counts_.x]);
        });
        return best == among.end() ? std::nullopt : std::optional(place(*best));
    }

    /// The free places, gathered by flood fill into rooms that the player could walk within.
    [[nodiscard]] std::vector<std::vector<int>> rooms() const {
        std::vector<std::vector<int>> all;
        std::vector<bool> unvisited = free_;
        for (int start = 0; start < std::ssize(free_); ++start) {
            std::vector<int> room;
            const auto visit = [&](Cell at) {
                const int i = at.y * counts_.x + at.x;
                if (at == glm::clamp(at, Cell{0}, counts_ - 1) && unvisited[i]) {
                    unvisited[i] = false;
                    room.push_back(i);
                }
            };
            visit(cell_of(start));
            for (std::size_t done = 0; done < room.size();) {
                const Cell from = cell_of(room[done++]);
                for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
                    visit(from + step);
                }
            }
            if (!room.empty()) {
                all.push_back(std::move(room));
            }
        }
        return all;
    }

    [[nodiscard]] bool reaches_edge(std::span<const int> room) const {
        return std::ranges::any_of(room, [&](int i) {
            const Cell at = cell_of(i);
            return at.x == 0 || at.y == 0 || at.x == counts_.x - 1 || at.y == counts_.y - 1;
        });
    }

private:
    [[nodiscard]] std::vector<const Collider*> solids_at_height(double y) const {
        std::vector<const Collider*> found;
        for (const Collider& solid : solids_) {
            if (solid.bounds().min.y <= y + player_size_.y && y - player_size_.y <= solid.bounds().max.y) {
                found.push_back(&solid);
            }
        }
        return found;
    }

    [[nodiscard]] bool fits_among(std::span<const Collider* const> solids, Vec2 position) const {
        const Collider player({Aabb{player_size_}}, {position});
        return std::ranges::none_of(solids, [&](const Collider* solid) {
            return overlaps(solid->bounds(), player.bounds()) && blocks(*solid, player);
        });
    }

    /// Whether the player fits at each place, moved by `shift`. A row's places share one search of the
    /// solids.
    [[nodiscard]] std::vector<bool> try_places(Vec2 shift) const {
        std::vector<bool> fits;
        for (int first = 0; first < counts_.x * counts_.y; first += counts_.x) {
            const std::vector<const Collider*> nearby = solids_at_height(place(first).y + shift.y);
            for (int i = first; i < first + counts_.x; ++i) {
                fits.push_back(fits_among(nearby, place(i) + shift));
            }
        }
        return fits;
    }

    [[nodiscard]] Cell cell_of(int index) const { return {index % counts_.x, index / counts_.x}; }

    /// The first and the last cells are always among the places.
    [[nodiscard]] Vec2 place(int index) const {
        const Vec2 share = Vec2(cell_of(index)) / Vec2(glm::max(counts_ - 1, Cell{1}));
        return level_.area.min + (glm::round(share * (cells_ - 1.0)) + 0.5) * level_.cell_size;
    }

    Level level_;
    Vec2 player_size_;
    std::vector<Collider> solids_;
    Vec2 cells_{};
    Cell counts_{};
    std::vector<bool> free_; ///< Along the rows.
};

/// Returns nothing if the player fits nowhere in the level.
std::optional<Vec2> find_start(const Survey& survey, const Level& level, bool has_gravity) {
    const std::vector<std::vector<int>> rooms = survey.rooms();
    if (level.spawn) {
        // A spawn point is often put on the ground, where the player's feet would be.
        for (const double rise : {0.0, 0.5, 1.0}) {
            if (const Vec2 start = *level.spawn - Vec2{0, rise * level.cell_size.y}; survey.fits_at(start)) {
                return start;
            }
        }
        std::vector<int> all;
        for (const std::vector<int>& room : rooms) {
            all.insert(all.end(), room.begin(), room.end());
        }
        return survey.best_place(all, [&](Vec2 at, bool) { return glm::distance(at, *level.spawn); });
    }
    // Take the largest room. The space around a dungeon's outer wall is often larger, so it counts for less.
    const auto room = std::ranges::max_element(rooms, {}, [&](const std::vector<int>& places) {
        return places.size() * (survey.reaches_edge(places) ? 1 : 4);
    });
    if (room == rooms.end()) {
        return std::nullopt;
    }
    const Vec2 ideal = has_gravity ? Vec2{level.area.min.x + 1.5 * level.cell_size.x, center(level.area).y}
                                   : center(level.area);
    return survey.best_place(*room, [&](Vec2 at, bool is_above_ground) {
        return std::pair(has_gravity && !is_above_ground, glm::distance(at, ideal));
    });
}

/// The window explains the first two bodies, so the second should be what the player stands on or is near.
void put_nearest_second(std::vector<SceneBody>& bodies) {
    const Collider player(bodies[0].body.shape, pose_of(bodies[0].body));
    std::vector<double> distances;
    for (const SceneBody& other : std::span(bodies).subspan(1)) {
        distances.push_back(collide(player, Collider(other.body.shape, pose_of(other.body))).distance);
    }
    std::swap(bodies[1], bodies[1 + (std::ranges::min_element(distances) - distances.begin())]);
}

/// How surely an object of the layer marks where the player starts. Zero means that it does not.
int rank_as_spawn(const Object& object, const Layer& layer, Solidity solidity) {
    constexpr auto players =
        std::to_array<std::string_view>({"player", "player 1", "player spawn", "player start", "hero"});
    constexpr auto places =
        std::to_array<std::string_view>({"spawn", "spawn point", "start", "start point", "start position"});
    // Enemies have spawn points too, and a solid box named "start" is the first platform.
    const bool is_ground = is_solid(object, solidity) && (object.size != Vec2{} || !object.points.empty());
    const bool is_alone = !is_ground && layer.objects.size() == 1;
    const std::array signs{
        find_word(object.name, players).has_value(),  find_word(object.type, players).has_value(),
        is_alone && find_word(layer.name, players),   !is_ground && find_word(object.name, places),
        !is_ground && find_word(object.type, places), is_alone && find_word(layer.name, places)};
    return static_cast<int>(signs.end() - std::ranges::find(signs, true));
}

} // namespace

const Object* find_spawn(const Map& map, const Choices& choices) {
    const Object* best = nullptr;
    int best_rank = 0;
    for (std::size_t i = 0; i < map.layers.size(); ++i) {
        for (const Object& object : map.layers[i].objects) {
            if (const int rank = rank_as_spawn(object, map.layers[i], choices.layers[i].solidity);
                rank > best_rank) {
                best = &object;
                best_rank = rank;
            }
        }
    }
    return best;
}

void add_player(Scene& scene, const Level& level, SpriteLibrary& sprites) {
    const double scale = std::min(level.cell_size.x, level.cell_size.y) / usual_cell;
    const Vec2 player_size = usual_player_size * scale;
    const Survey survey(scene, level, player_size);
    const bool has_gravity = level.has_gravity ? *level.has_gravity : survey.looks_like_side_view();
    const Vec2 on_top{center(level.area).x, level.area.min.y - player_size.y};
    const Vec2 start = find_start(survey, level, has_gravity).value_or(on_top);

    Bounds walls = merged(level.area, around(start, player_size / 2.0));
    if (has_gravity) {
        walls.min.y -= 2 * player_size.y; // This leaves room to stand on the highest platform.
        scene.settings.gravity = {0, usual_gravity * scale};
    }
    scene.settings.walls = walls;
    scene.description = has_gravity ? "Walk and jump in the map. The outlines show what is solid."
                                    : "Walk in the map, seen from above. The outlines show what is solid.";
    scene.show = {{"names", false}, {"grid", false}, {"ghost", false}};
    Body body{.shape = {Aabb{player_size}},
              .motion = {start},
              .player = Player{usual_player.mover, usual_player.speed * scale, usual_player.jump * scale}};
    // Crates come to rest by friction, or from above by drag.
    if (!std::ranges::all_of(scene.bodies, &Body::is_static, &SceneBody::body)) {
        body.player->push = usual_player.push * scale;
        for (SceneBody& entry : scene.bodies) {
            entry.body.friction = 0.4;
            entry.body.drag = entry.body.is_static || has_gravity ? 0 : 5;
        }
    }
    scene.bodies.insert(scene.bodies.begin(), {.name = "player",
                                               .body = body,
                                               .sprite_path = "robot.png",
                                               .sprite = sprites.find("robot.png"),
                                               .scale = scale});
    if (has_gravity) {
        World world = make_world(scene);
        std::ignore = move_and_slide(world, 0, {0, size(walls).y});
        scene.bodies.front().body.motion.position = world.bodies.front().motion.position;
    }
    put_nearest_second(scene.bodies);
}

} // namespace hitbox::tiled
