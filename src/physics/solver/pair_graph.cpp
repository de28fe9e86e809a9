#include "physics/solver/pair_graph.hpp"

#include "physics/heap_tests.hpp"
#include "physics/walls.hpp"

namespace hitbox::solver {
namespace {

/// A fat box has this many scales to spare on each side, and reaches ahead by this many frames' shifts.
constexpr double spare_room = 1.5;
constexpr double frames_ahead = 3;

} // namespace

void PairGraph::begin_step(World& world, StepReport& report) {
    world_ = &world;
    report_ = &report;
    tracker_.load(world, report);
    is_known_.resize(world.bodies.size() + all_walls.size());
    report.cost.broad = {BroadPhase::tree,
                         std::uint64_t{world.bodies.size()} * (world.bodies.size() - 1) / 2};
}

/// Returns whether the body has got a new box.
bool PairGraph::renew_box(BodyId id) {
    const Bounds needed = bodies_.sweep(id);
    const SolverBody& body = bodies_[id];
    Bounds& box = memory().bodies[id].box;
    const double room = bodies_.filter(id).is_static ? 0 : spare_room * bodies_.scale(id) + body.stray;
    const Vec2 ahead = body.shift * (frames_ahead * bodies_.frame().duration / bodies_.seconds(id));
    // A box that a fast body has left behind would give it too many pairs.
    if (contains(box, needed) &&
        contains(grown(needed, 4 * (room + std::abs(ahead.x) + std::abs(ahead.y))), box)) {
        return false;
    }
    box = grown(merged(needed, moved(needed, ahead)), room);
    world_->bodies.reserve_room(id, box);
    return true;
}

void PairGraph::update() {
    SolverMemory& kept = memory();
    moved_.clear();
    for (const BodyId id : kept.awake_bodies) {
        if (bodies_.filter(id).removed) {
            kept.bodies[id].box = {};
        } else if (renew_box(id) || bodies_[id].edited || kept.bodies[id].heap_mask != 0) {
            moved_.push_back(id);
        }
    }
    // A pair is left out only if both of its bodies are in a heap, so those wait until all of them are known.
    for (const BodyId id : moved_) {
        find_near(id);
        kept.bodies[id].heap_mask = heap_mask_of(id);
        if (kept.bodies[id].heap_mask == 0) {
            add_pairs(id);
        }
    }
    std::uint64_t left_out = 0;
    for (const BodyId id : moved_) {
        if (kept.bodies[id].heap_mask != 0) {
            find_near(id);
            left_out += add_pairs(id);
        }
    }
    report_->cost.broad.left_out = std::max(report_->cost.broad.left_out, left_out);

    // Waking a body lengthens both lists, so it spreads through all the sleepers that are near or joined.
    std::size_t pairs_kept = 0;
    for (std::size_t pair = 0, body = 0; pair < kept.awake_pairs.size() || body < kept.awake_bodies.size();) {
        for (; pair < kept.awake_pairs.size(); ++pair) {
            if (const std::uint32_t index = kept.awake_pairs[pair]; review(index)) {
                kept.awake_pairs[pairs_kept++] = index;
            }
        }
        for (; body < kept.awake_bodies.size(); ++body) {
            for_joints_of(*world_, kept.awake_bodies[body], [&](const AttachedJoint& joint) {
                wake(joint.bodies[0]);
                wake(joint.bodies[1]);
            });
        }
    }
    kept.awake_pairs.resize(pairs_kept);
    report_->cost.broad.candidates = pairs_kept;
}

void PairGraph::follow(BodyId id) {
    if (renew_box(id)) {
        find_near(id);
        add_pairs(id);
    }
}

void PairGraph::wake(BodyId id) {
    if (bodies_[id].role == Role::sleeping) {
        memory().wake(id);
        bodies_.load_motion(id);
        follow(id);
    }
}

/// Returns false if it has removed the pair.
inline bool PairGraph::review(std::uint32_t index) {
    NearPair& pair = (*this)[index];
    const BodyPair ids = pair.ids;
    const SolverBody& a = bodies_[ids.a];
    const SolverBody& b = bodies_[ids.b];
    const bool edited = a.edited || b.edited;
    const bool was_solid = pair.is_solid;
    const bool could_push = was_solid || pair.is_soft;
    bool is_wanted = true;
    if (edited || a.has_exceptions || b.has_exceptions) {
        is_wanted = apply_rule(pair);
        if (!pair.is_solid) {
            memory().drop_contacts(pair);
        }
        if (pair.is_ignored) {
            end_contact(pair, 0);
        }
        if (edited || pair.is_solid != was_solid) {
            pair.clearance = -infinity;
            pair.recycle_for = 0;
        }
    }
    const bool wakes =
        (could_push || pair.is_solid || pair.is_soft) && (edited || follows_path(a) || follows_path(b));
    if (!is_wanted || ((edited || !pair.touching) && !boxes_meet(ids))) {
        end_contact(pair, 0);
        memory().remove_pair(index);
        is_wanted = false;
    }
    if (wakes && (is_wanted || edited)) {
        wake(ids.a);
        wake(ids.b);
    }
    return is_wanted;
}

bool PairGraph::boxes_meet(BodyPair pair) const {
    const Bounds& box = memory().bodies[pair.a].box;
    return is_wall(pair.b) ? wall_distance(box, *world_->settings.walls, pair.b) <= 0
                           : box_test(box, memory().bodies[pair.b].box);
}

/// Returns false if only an edit could make the two bodies mind each other.
bool PairGraph::apply_rule(NearPair& pair) const {
    const PairRule rule = pair_rule(*world_, pair.ids, [this](BodyId id) { return bodies_.filter(id); });
    const PairAction action = action_of(rule, world_->settings.response);
    pair.is_ignored = action == PairAction::ignore;
    pair.is_soft = pair.is_sticky = false;
    if (bodies_.may_stick_or_squeeze() && action == PairAction::bounce) {
        const auto [a, b] = pair.ids;
        const BodyList& all = world_->bodies;
        // A weld would only pull back a body that its hit has sent elsewhere.
        pair.is_sticky = !is_wall(b) && (all[a].is_sticky || all[b].is_sticky) && !bodies_.filter(a).reacts &&
                         !bodies_.filter(b).reacts;
        pair.is_soft = !pair.is_sticky && bodies_.contact_time(pair.ids) > tuning::briefest_soft_hit;
    }
    pair.is_solid = action >= PairAction::separate && !pair.is_soft;
    return rule >= PairRule::one_way;
}

/// Sets `near_`, in no fixed order.
void PairGraph::find_near(BodyId id) {
    near_.clear();
    const Bounds& box = memory().bodies[id].box;
    report_->cost.broad.box_tests += world_->bodies.tree().search(box, [&](BodyId other) {
        if (other != id && box_test(box, memory().bodies[other].box)) {
            near_.push_back(other);
        }
    });
}

std::uint32_t PairGraph::heap_mask_of(BodyId id) {
    const std::size_t least =
        memory().bodies[id].heap_mask != 0 ? neighbours_in_a_group : neighbours_of_a_heap;
    if (near_.size() <= least) {
        return 0;
    }
    const BodyList& all = world_->bodies;
    HeapSample sample;
    for (const BodyId other : near_) {
        if (may_skip_in_heap(bodies_.filter(id), bodies_.filter(other)) &&
            crowds(bodies_.proxy(other).radius, bodies_.proxy(id).radius)) {
            sample.add({id, other}, [&] { return intersect(all[id], all[other]); });
        }
    }
    return sample.mask(least);
}

/// Adds the pairs of a body with those of `near_`, and with the walls, that it does not have yet. Returns
/// how many with later bodies it has left out, for being in a heap.
std::uint64_t PairGraph::add_pairs(BodyId id) {
    SolverMemory& kept = memory();
    const auto is_known = [&](BodyId other) -> std::uint8_t& {
        return is_known_[is_wall(other) ? bodies_.count() + (other - first_wall) : other];
    };
    const auto mark_known = [&](std::uint8_t known) {
        kept.for_pairs_of(id,
                          [&](std::uint32_t index) { is_known(other_of(kept.pairs[index], id)) = known; });
    };
    if (world_->settings.walls && !contains(*world_->settings.walls, kept.bodies[id].box)) {
        std::ranges::copy_if(all_walls, std::back_inserter(near_),
                             [&](BodyId wall) { return boxes_meet({id, wall}); });
    }
    mark_known(1);
    std::uint64_t left_out = 0;
    const std::uint32_t mask = kept.bodies[id].heap_mask;
    std::erase_if(near_, [&](BodyId other) {
        const bool is_left_out = mask != 0 && !is_wall(other) && is_known(other) == 0 &&
                                 in_other_groups({id, other}, mask & kept.bodies[other].heap_mask) &&
                                 may_skip_in_heap(bodies_.filter(id), bodies_.filter(other));
        left_out += is_left_out && id < other ? 1 : 0;
        return is_left_out || is_known(other) != 0;
    });
    mark_known(0);
    std::ranges::sort(near_); // The order of the pairs must not depend on the shape of the tree.
    for (const BodyId other : near_) {
        if (NearPair pair{.ids = sorted_pair(id, other), .in_awake_list = true}; apply_rule(pair)) {
            // Only an edit can bring a pair about whose bodies touch already.
            pair.touching = (bodies_[id].edited || bodies_[other].edited) && tracker_.is_touching(pair.ids);
            const std::uint32_t index = kept.pairs.take_slot();
            kept.pairs[index] = pair;
            kept.link(index);
            kept.awake_pairs.push_back(index);
        }
    }
    return left_out;
}

void PairGraph::reload_touching(BodyId id) {
    memory().for_pairs_of(
        id, [&](std::uint32_t index) { (*this)[index].touching = tracker_.is_touching((*this)[index].ids); });
}

void PairGraph::end_stray_contacts() {
    for (const BodyPair ids : world_->touching) {
        bool is_pair = false;
        memory().for_pairs_of(is_dynamic(bodies_[ids.a]) || is_wall(ids.b) ? ids.a : ids.b,
                              [&](std::uint32_t index) { is_pair = is_pair || (*this)[index].ids == ids; });
        if (!is_pair) {
            tracker_.end(ids, bodies_.frame().start);
        }
    }
}

void PairGraph::begin_contact(NearPair& pair, double time, const Meeting& meeting) {
    if (!pair.touching) {
        pair.touching = true;
        tracker_.begin(pair.ids, bodies_.frame().start + time, meeting);
    }
    if (const auto [a, b] = pair.ids;
        pair.is_sticky && std::ranges::count(welds_, std::array{a, b}, &AttachedJoint::bodies) == 0) {
        welds_.push_back(attached({JointType::weld, a, b, meeting.point}, bodies_.anchor_pose_at(a, time),
                                  bodies_.anchor_pose_at(b, time)));
    }
}

void PairGraph::add_welds() {
    for (const AttachedJoint& weld : welds_) {
        link_joint(*world_, weld);
        note_joint(weld);
    }
    welds_.clear();
}

void PairGraph::note_joint(const AttachedJoint& joint) {
    for (const BodyId id : joint.bodies) {
        if (!bodies_.filter(id).is_static) {
            note_joint_edit(*world_, id);
            memory().wake(id);
            bodies_[id].edited = true;
        }
    }
}

void PairGraph::end_contact(NearPair& pair, double time) {
    if (pair.touching) {
        pair.touching = false;
        tracker_.end(pair.ids, bodies_.frame().start + time);
    }
}

void PairGraph::crush(NearPair& pair, double time) {
    if (pair.is_solid) {
        pair.is_solid = false;
        pair.touching = true;
        memory().drop_contacts(pair);
        tracker_.crush(pair.ids, bodies_.frame().start + time);
    }
}

void PairGraph::report_impact(Impact impact, BodyPair pair, const Path& a, const Path& b) {
    if (report_->records_impacts) {
        impact.time = bodies_.frame().start + a.time;
        impact.pair = pair;
        impact.a_angle = bodies_.angle(pair.a, a);
        impact.b_angle = bodies_.angle(pair.b, b);
        // A supported body's path has taken its interval's whole impulse already (see `Path`). The part that
        // gravity has yet to cancel is no true speed.
        const auto excess = [&](BodyId id, const Path& path) {
            const double left = impact.squeeze ? 0 : bodies_.end_time({id, id}) - path.time;
            return (path.acceleration - path.gravity) * left;
        };
        impact.a_before.velocity -= excess(pair.a, a);
        impact.a_after.velocity -= excess(pair.a, a);
        impact.b_before.velocity -= excess(pair.b, b);
        impact.b_after.velocity -= excess(pair.b, b);
        insert_by_time(report_->impacts, impact);
    }
}

} // namespace hitbox::solver
