#include "physics/solver/impacts.hpp"

#include "geometry/tolerances.hpp"

namespace hitbox::solver {
namespace {

/// A collapse: 1 - e, summed over each body's impacts in one interval, has reached this. Bouncing alone, a
/// body would have less than a millionth of its speed left.
constexpr double collapse_loss = 16;

/// A jam: one body has taken this many impacts within `flurry_time` seconds.
constexpr std::uint32_t longest_flurry = 4096;
constexpr double flurry_time = 1e-7;

/// The search for neighbours goes no farther once it has this many contacts.
constexpr std::size_t most_gathered = 128;

/// The two outermost points of both manifolds.
Manifold spanning(const Manifold& one, const Manifold& other, Vec2 normal) {
    const std::array all{one[0], one[one.size() - 1], other[0], other[other.size() - 1]};
    const auto [first, last] = std::ranges::minmax(
        all, {}, [&](const ContactPoint& point) { return cross(normal, point.position); });
    Manifold both;
    both.add(first);
    if (cross(normal, last.position - first.position) > tolerance::touch) {
        both.add(last);
    }
    return both;
}

} // namespace

void ImpactResolver::clear_members() {
    for (const BodyId id : affected()) {
        member_indices_[id] = 0;
    }
    members_.resize(1);
    histories_.resize(bodies_.count());
    member_indices_.resize(bodies_.count() + 1);
}

std::uint32_t ImpactResolver::add_member(BodyId id) {
    std::uint32_t& place = member_indices_[bodies_.index(id)];
    if (place == 0 && bodies_[id].role != Role::scenery) {
        place = static_cast<std::uint32_t>(members_.size());
        members_.push_back(id);
        if (bodies_[id].impacts == 0) {
            histories_[id] = {};
        }
        // A sleeper that is hit moves on without gravity until the next frame, when its neighbours wake too.
        if (bodies_[id].role == Role::sleeping) {
            bodies_[id].role = Role::free;
            graph_.memory().wake(id);
        }
        bodies_[id].path = at_time(bodies_[id].path, time_);
    }
    return place;
}

std::int64_t ImpactResolver::resolve(std::span<const std::uint32_t> due, double time) {
    clear_members();
    contacts_.clear();
    time_ = time;
    work_ = 0;
    for (const std::uint32_t pair : due) {
        gather(pair, true);
    }

    bool any_bounces = false;
    bool any_stalls = false;
    double fastest = 0;
    for (ImpactContact& contact : contacts_) {
        const BodyPair ids = contact.ids;
        const double closing = closing_of(contact);
        double& restitution = contact.surface.restitution;
        if (restitution * closing <= bodies_.least_bounce(ids, contact.normal)) {
            restitution = 0;
        }
        const bool stalls =
            closing > tuning::least_speed * bodies_.scale(ids) && stalls_time(ids, restitution);
        restitution = stalls ? 0 : restitution;
        any_bounces = any_bounces || restitution > 0;
        any_stalls = any_stalls || stalls;
        fastest = std::max(fastest, closing);
    }
    // In a pile, speculative contacts do the same job for less.
    if (!any_bounces && (any_stalls || !is_in_pile())) {
        gather_neighbours(due, any_stalls ? 0 : std::max(fastest, tuning::met));
    }
    if (contacts_.empty()) {
        return work_;
    }
    gather_joints();
    add_weld_rows();
    set_up_problem();
    const auto pair_of = [&](std::size_t k) { return contacts_[k].ids; };
    if (const auto hopeless = crush_.hopeless_contact(problem_, bodies_, members_, pair_of)) {
        graph_.crush(graph_[contacts_[*hopeless].pair], time);
        // What a body has gained by rattling in the last gap is no true speed.
        for (const BodyId id : affected()) {
            if (Path& path = bodies_[id].path; is_dynamic(bodies_[id])) {
                path.rigid.velocity = {};
                path.turn_rate = path.rigid.spin = 0;
            }
        }
    } else {
        exchange_impulses();
        set_paths();
    }
    return work_;
}

double ImpactResolver::closing_of(const ImpactContact& contact) const {
    const RigidState& a = bodies_.rigid(contact.ids.a);
    const RigidState& b = bodies_.rigid(contact.ids.b);
    return closing_speed(a, b, point_of_impact(a, b, contact.points, contact.normal), contact.normal);
}

/// Adds the contacts of a pair: those that have met and are closing, or else all that are near.
void ImpactResolver::gather(std::uint32_t pair, bool closing_only) {
    const BodyPair ids = graph_[pair].ids;
    const double scale = bodies_.scale(ids);
    const double reach = closing_only ? tuning::together : tuning::near;
    const std::size_t first = contacts_.size();
    narrow_phase_.for_near_cores(
        ids, bodies_.transform(ids.a, time_), bodies_.transform(ids.b, time_), reach * scale,
        [&](CoreIds cores) {
            work_ += tuning::work_of_a_test;
            const CoresAtTime now = cores_at(narrow_phase_, cores, time_, reach);
            const Manifold points = now.placed.touch.points.moved(now.placed.place_a.center);
            if (points.empty() || narrow_phase_.passes(now.placed, false) ||
                (closing_only && now.sinking_speed() <= tuning::least_speed * scale / 2)) {
                return;
            }
            const Vec2 normal = now.placed.touch.separation.normal;
            // A table that lands on both of its legs has one contact, and not two.
            for (ImpactContact& other : std::span(contacts_).subspan(first)) {
                if (closing_only && glm::distance(other.normal, normal) <= tolerance::flat) {
                    other.points = spanning(other.points, points, normal);
                    return;
                }
            }
            contacts_.push_back({pair, ids, normal, points, bodies_.surface(ids)});
            add_member(ids.a);
            add_member(ids.b);
        });
}

/// Counts an impact on the pair's bodies, and says whether they have collapsed or jammed.
bool ImpactResolver::stalls_time(BodyPair pair, double restitution) {
    // A body that a platform or a player closes in on would rattle ever faster, so it gets only a few hits.
    const bool is_closing_in =
        bodies_.has_role(pair, Role::driven) || bodies_.is_player(pair.a) || bodies_.is_player(pair.b);
    bool collapsed = true;
    bool jammed = false;
    for (const BodyId id : {pair.a, pair.b}) {
        if (is_dynamic(bodies_[id])) {
            ImpactHistory& history = histories_[id];
            if (time_ - history.flurry_start > flurry_time) {
                history = {history.loss, time_, 0};
            }
            history.loss += is_closing_in ? 2 : 1 - restitution;
            collapsed = collapsed && history.loss >= collapse_loss;
            jammed = ++history.flurry_count > longest_flurry || jammed;
        }
    }
    return collapsed || jammed;
}

/// A breadth-first search from the bodies in hand, over every near contact that would not bounce at `speed`.
/// With none, it takes them all.
void ImpactResolver::gather_neighbours(std::span<const std::uint32_t> due, double speed) {
    contacts_.clear();
    gathered_pairs_.assign(due.begin(), due.end());
    for (const std::uint32_t pair : due) {
        gather(pair, false);
    }
    const double least_bounce = glm::length(bodies_.gravity()) * tuning::longest_frame;
    for (std::size_t k = 1; k < members_.size() && contacts_.size() < most_gathered; ++k) {
        graph_.memory().for_pairs_of(members_[k], [&](std::uint32_t index) {
            const NearPair& pair = graph_[index];
            if (pair.is_solid && !pair.deeply_overlapped &&
                bodies_.surface(pair.ids).restitution * speed <= least_bounce &&
                std::ranges::find(gathered_pairs_, index) == gathered_pairs_.end()) {
                gathered_pairs_.push_back(index);
                gather(index, false);
            }
        });
    }
    // A neighbour that is about to bounce is an impact of its own.
    std::erase_if(contacts_, [&](const ImpactContact& contact) {
        return speed > 0 &&
               contact.surface.restitution * closing_of(contact) >
                   bodies_.least_bounce(contact.ids, contact.normal) &&
               std::ranges::find(due, contact.pair) == due.end();
    });
    for (ImpactContact& contact : contacts_) {
        contact.surface.restitution = 0;
    }
}

/// The joints' own forces are in the paths already, so each row only keeps its closing speed as it is.
void ImpactResolver::gather_joints() {
    find_rigid_rows(bodies_, members_, [this](BodyId id) { return add_member(id); }, problem_.joints);
    for (JointRow& row : problem_.joints) {
        row.allowed =
            closing_speed(bodies_.rigid(members_[row.a]), bodies_.rigid(members_[row.b]), row, row.direction);
    }
}

bool ImpactResolver::has_met(const ImpactContact& contact) const {
    return contact.points.deepest().distance <= 2 * tuning::together * bodies_.scale(contact.ids);
}

void ImpactResolver::add_weld_rows() {
    std::uint32_t last_welded = no_slot; // A pair's contacts follow each other in the list.
    for (ImpactContact& contact : contacts_) {
        if (!graph_[contact.pair].is_sticky || !has_met(contact) ||
            std::exchange(last_welded, contact.pair) == contact.pair) {
            continue;
        }
        const auto [a, b] = contact.ids;
        contact.weld = problem_.joints.size();
        for (const Vec2 direction : {contact.normal, perpendicular(contact.normal), Vec2{}}) {
            const auto lever = [&](BodyId id) {
                return direction == Vec2{}
                           ? 1
                           : cross(contact.points.middle() - bodies_.rigid(id).center, direction);
            };
            problem_.joints.push_back({{lever(a), lever(b)}, add_member(a), add_member(b), direction});
        }
    }
}

void ImpactResolver::set_up_problem() {
    problem_.bodies.clear();
    problem_.constraints.clear();
    restitutions_.clear();
    for (const BodyId id : members_) {
        problem_.bodies.push_back(bodies_.rigid(id));
    }
    // Friction would lock a pile that a kinematic body presses into arches, which its soft contacts let slip.
    const bool slips = is_in_pile() && std::ranges::any_of(members_, [&](BodyId id) {
                           return bodies_[id].role == Role::driven;
                       });
    for (const ImpactContact& contact : contacts_) {
        const BodyPair ids = contact.ids;
        ContactConstraint& constraint = problem_.constraints.emplace_back(
            make_constraint(bodies_.rigid(ids.a), bodies_.rigid(ids.b), contact.points, contact.normal));
        constraint.a = add_member(ids.a);
        constraint.b = add_member(ids.b);
        constraint.friction = slips && contacts_.size() > 1 ? 0 : contact.surface.friction;
        restitutions_.push_back(contact.surface.restitution);
        for (std::size_t i = 0; i < contact.points.size(); ++i) {
            if (contact.points[i].distance > 2 * tuning::together * bodies_.scale(ids)) {
                constraint.points[i].allowed = contact.points[i].distance / bodies_.seconds(ids);
            }
        }
    }
}

/// Solves `problem_`, and reports the impacts.
void ImpactResolver::exchange_impulses() {
    const auto& [first, second] = problem_.constraints[0].points;
    const bool is_alone =
        contacts_.size() == 1 && first.allowed + second.allowed == 0 && problem_.joints.empty();
    if (!is_alone) {
        work_ += (std::ssize(contacts_) + std::ssize(problem_.joints)) *
                 simultaneous_.resolve(problem_, restitutions_);
    }
    for (std::size_t k = 0; k < contacts_.size(); ++k) {
        const ImpactContact& contact = contacts_[k];
        const ContactConstraint& constraint = problem_.constraints[k];
        const BodyPair ids = contact.ids;
        const RigidState& a = bodies_.rigid(ids.a);
        const RigidState& b = bodies_.rigid(ids.b);
        Impact impact = bounce(a, b, point_of_impact(a, b, contact.points, contact.normal), contact.normal,
                               contact.surface);
        RigidState& solved_a = problem_.bodies[constraint.a];
        RigidState& solved_b = problem_.bodies[constraint.b];
        if (is_alone) {
            solved_a = impact.a_after;
            solved_b = impact.b_after;
        } else {
            impact.a_after = constraint.a == 0 ? a : solved_a;
            impact.b_after = constraint.b == 0 ? b : solved_b;
            impact.normal_impulse = normal_impulse(constraint);
            impact.friction_impulse = constraint.tangent.impulse;
            impact.simultaneous = true;
        }
        if (contact.weld) {
            impact.kind = HitKind::stick;
            impact.normal_impulse += problem_.joints[*contact.weld].impulse;
            impact.friction_impulse += problem_.joints[*contact.weld + 1].impulse;
        }
        report(contact, impact);
    }
}

void ImpactResolver::report(const ImpactContact& contact, const Impact& impact) {
    NearPair& pair = graph_[contact.pair];
    const bool bounces = contact.surface.restitution > 0;
    if (!has_met(contact) && impact.normal_impulse == 0) {
        return;
    }
    if (bounces ||
        (!pair.touching && impact.closing_speed > bodies_.least_bounce(pair.ids, contact.normal))) {
        graph_.report_impact(impact, pair.ids, at_time(bodies_[pair.ids.a].path, time_),
                             at_time(bodies_[pair.ids.b].path, time_));
    }
    graph_.begin_contact(pair, time_, {impact.point, impact.normal, impact.normal_impulse});
    // A pair can have several contacts, which follow each other in the list. The last one ends the touch.
    const bool is_last = &contact == &contacts_.back() || (&contact + 1)->pair != contact.pair;
    if (bounces && is_last && pair.first_contact == no_slot) {
        graph_.end_contact(pair, time_);
    }
}

void ImpactResolver::set_paths() {
    // Solves the same contacts again with no friction, for what `allowed(contact, constraint, point)` says.
    const auto solve_again = [&](const auto& allowed) {
        bool is_needed = false;
        for (std::size_t k = 0; k < contacts_.size(); ++k) {
            ContactConstraint& constraint = problem_.constraints[k];
            constraint.friction = constraint.tangent.impulse = 0;
            for (std::size_t i = 0; i < constraint.point_count; ++i) {
                JacobianRow& row = constraint.points[i];
                row.impulse = 0;
                row.allowed = allowed(contacts_[k], constraint, i);
                is_needed =
                    is_needed || closing_speed(problem_.bodies[constraint.a], problem_.bodies[constraint.b],
                                               row, constraint.normal) > row.allowed;
            }
        }
        for (JointRow& row : problem_.joints) {
            row.impulse = 0;
            row.allowed = closing_speed(problem_.bodies[row.a], problem_.bodies[row.b], row, row.direction);
        }
        const double tolerance = tuning::together * bodies_.scale(members_[1]);
        // Very unlike masses take many iterations. For bodies that are pushed out, there may be no answer.
        const int most =
            std::ranges::any_of(members_, [&](BodyId id) { return bodies_[id].is_pushed_out; }) ? 50 : 1000;
        work_ += is_needed ? std::ssize(contacts_) * solver_.solve(problem_, {most, tolerance}) : 0;
    };

    // An outline that drifts, as when it is pushed out of one neighbour, must not drift through another.
    for (std::size_t k = 1; k < members_.size(); ++k) {
        Path& path = bodies_[members_[k]].path;
        path.turn_rate += problem_.bodies[k].spin - path.rigid.spin;
        path.rigid = problem_.bodies[k];
        problem_.bodies[k] = outline_motion(path);
    }
    solve_again([&](const ImpactContact& contact, const ContactConstraint& constraint, std::size_t i) {
        const auto [a, b] = contact.ids;
        const JacobianRow& row = constraint.points[i];
        const double closing = closing_speed(bodies_.rigid(a), bodies_.rigid(b), row, contact.normal);
        return std::max(row.allowed, closing) + tuning::least_speed * bodies_.scale(contact.ids) / 4;
    });
    for (std::size_t k = 1; k < members_.size(); ++k) {
        Path& path = bodies_[members_[k]].path;
        path.drift += problem_.bodies[k].velocity - outline_motion(path).velocity;
        path.turn_rate = problem_.bodies[k].spin;
        problem_.bodies[k].velocity = {};
        problem_.bodies[k].spin = 0;
    }

    // Bodies in contact may sink a little between two impacts. A box that chatters to rest is hit many times
    // in one interval, so each impact gives that little back: it finds the speeds that would take one second.
    solve_again([&](const ImpactContact& contact, const ContactConstraint&, std::size_t i) {
        const double sink = tuning::sink * bodies_.scale(contact.ids);
        return std::max(contact.points[i].distance + sink / 2, -sink);
    });
    for (std::size_t k = 1; k < members_.size(); ++k) {
        Path& path = bodies_[members_[k]].path;
        path.rigid.center += problem_.bodies[k].velocity;
        path.turned += problem_.bodies[k].spin;
    }
}

} // namespace hitbox::solver
