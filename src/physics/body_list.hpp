// A world's bodies. It is used as a vector is, and it also notes which bodies it has lent out to be changed.
// So a step need look only at those, and a tree of all the bodies' boxes can be kept from call to call.
//
// The notes and the tree are no part of the list's value, and never change a result. A copy is all edited.
#pragma once

#include "collision/broad/dynamic_tree.hpp"
#include "physics/body.hpp"

#include <vector>

namespace hitbox {

/// Some of the ids, or all of them.
class IdSet {
public:
    void add(BodyId id) {
        if (!has_all_ && (id >= has_.size() || has_[id] == 0)) {
            add_new(id);
        }
    }
    void add_all() { has_all_ = true; }
    void clear();

    [[nodiscard]] bool has_all() const { return has_all_; }
    /// In rising order. `count` is how many ids there are in all.
    [[nodiscard]] std::span<const BodyId> list(std::size_t count);

private:
    void add_new(BodyId id);

    bool has_all_ = true;
    std::vector<std::uint8_t> has_;
    std::vector<BodyId> ids_;
};

class BodyList {
public:
    using value_type = Body;
    using iterator = std::vector<Body>::iterator;
    using const_iterator = std::vector<Body>::const_iterator;

    BodyList() = default;
    BodyList(std::vector<Body> bodies) : bodies_(std::move(bodies)) {}
    BodyList(std::initializer_list<Body> bodies) : bodies_(bodies) {}
    operator const std::vector<Body>&() const { return bodies_; }
    bool operator==(const BodyList& other) const { return bodies_ == other.bodies_; }

    [[nodiscard]] std::size_t size() const { return bodies_.size(); }
    [[nodiscard]] bool empty() const { return bodies_.empty(); }
    [[nodiscard]] const Body& operator[](std::size_t id) const { return bodies_[id]; }
    [[nodiscard]] const Body& at(std::size_t id) const { return bodies_.at(id); }
    [[nodiscard]] const Body& front() const { return bodies_.front(); }
    [[nodiscard]] const Body& back() const { return bodies_.back(); }
    [[nodiscard]] const Body* data() const { return bodies_.data(); }
    [[nodiscard]] const_iterator begin() const { return bodies_.begin(); }
    [[nodiscard]] const_iterator end() const { return bodies_.end(); }

    // These lend bodies out. Do not keep a reference or an iterator through a step.
    [[nodiscard]] Body& operator[](std::size_t id) { return lend(bodies_[id]); }
    [[nodiscard]] Body& at(std::size_t id) { return lend(bodies_.at(id)); }
    [[nodiscard]] Body& front() { return lend(bodies_.front()); }
    [[nodiscard]] Body& back() { return lend(bodies_.back()); }
    [[nodiscard]] iterator begin() {
        notes_.add_all();
        return bodies_.begin();
    }
    [[nodiscard]] iterator end() { return bodies_.end(); }

    void reserve(std::size_t count) { bodies_.reserve(count); }
    void push_back(Body body) { lend(bodies_.emplace_back(std::move(body))); }

    /// A box for each body that is in the run, which holds the body and may be larger.
    [[nodiscard]] const DynamicTree& tree() const {
        update_tree();
        return notes_.tree;
    }

    // The rest is for `Simulation` and its steppers.

    /// The bodies that have been lent out since `forget_edits`, in rising order.
    [[nodiscard]] std::span<const BodyId> edits() const { return notes_.edited.list(size()); }
    /// Whether the list may since have been replaced by another.
    [[nodiscard]] bool is_all_edited() const { return notes_.edited.has_all(); }
    void note_edit(BodyId id) { notes_.edited.add(id); }
    void forget_edits();

    void update_tree() const;
    /// Makes the body's box in the tree hold `box`. The body may then move about in it, `unnoticed`.
    void reserve_room(BodyId id, const Bounds& box);
    [[nodiscard]] Body& unnoticed(BodyId id) { return bodies_[id]; }

private:
    struct Notes {
        Notes() = default;
        Notes(const Notes& /*other*/) noexcept {}
        // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it reads nothing of the other.
        Notes& operator=(const Notes& /*other*/) noexcept {
            add_all();
            return *this;
        }
        ~Notes() = default;

        void add_all() {
            edited.add_all();
            misplaced.add_all();
        }

        IdSet edited;
        IdSet misplaced; ///< The bodies that may have left their boxes in the tree.
        /// A program may keep a reference through a query, so each query looks again at the last few lent.
        std::array<BodyId, 8> last_lent{};
        std::size_t lendings = 0;
        std::size_t tree_ids = 0; ///< No id in the tree is as high as this.
        DynamicTree tree;
        Collider collider; ///< A scratch buffer.
    };

    Body& lend(Body& body) {
        const auto id = static_cast<BodyId>(&body - bodies_.data());
        notes_.edited.add(id);
        notes_.misplaced.add(id);
        if (notes_.lendings == 0 || notes_.last_lent[(notes_.lendings - 1) % notes_.last_lent.size()] != id) {
            notes_.last_lent[notes_.lendings++ % notes_.last_lent.size()] = id;
        }
        return body;
    }
    void place_in_tree(BodyId id) const;

    std::vector<Body> bodies_;
    mutable Notes notes_;
};

} // namespace hitbox
