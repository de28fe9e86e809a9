// How a pile gets through a frame: in substeps. Each adds gravity, warm starts, makes one iteration of
// sequential impulses (../wide_impulses.hpp) and moves the bodies. One iteration leaves a contact sunk by its
// load times the square of the substep, so twice the substeps do twice as much good as twice the iterations.
// Such a pile is springy, and would sway for ever, so its contacts are soft constraints, which damp it.
//
// Contacts that are solved side by side must share no body. So each gets the first colour that neither of its
// bodies has yet (graph colouring), and a batch is of one colour. The order within a colour cannot matter, so
// four lanes give the same bits as eight.
//
// The substeps work in single precision, on changes within one frame. Positions and speeds stay doubles.
#pragma once

#include "physics/solver/midpoint_rule.hpp"
#include "physics/wide_impulses.hpp"

namespace hitbox::solver {

class PileSolver {
public:
    PileSolver(const SolverBodies& bodies, PairGraph& graph) : bodies_(bodies), graph_(graph) {}

    /// Sets `motions`, and the forces of the contacts and joints. Returns the substeps that it made, which
    /// are more by half the `effort` that unlike masses take.
    int solve(Island& island, double effort, std::span<MemberMotion> motions);

    /// For the test that holds the two widths together.
    static inline bool may_use_eight_lanes = true;

private:
    /// Contacts of one colour, with one number of points.
    struct BatchRun {
        std::uint32_t end = 0;
        bool has_two_points = false;
    };

    [[nodiscard]] double substeps_needed() const;
    void load_bodies();
    void assign_lanes(std::uint32_t lanes);
    void solve_joints();
    void store_bodies(std::span<MemberMotion> motions) const;
    template <class Lanes>
    void solve_with(std::vector<ContactBatch<Lanes>>& batches, int substeps);
    void solve_with_eight_lanes(int substeps);

    const SolverBodies& bodies_;
    PairGraph& graph_;
    Island* island_ = nullptr;
    double seconds_ = 0;    ///< Of one substep.
    double soft_depth_ = 0; ///< Scales.
    Vec2 base_velocity_{};  ///< All the others are measured from it.
    // For each member: x, y and the angular part.
    std::vector<FourLanes> inverse_masses_;
    std::vector<FourLanes> velocities_;
    std::vector<FourLanes> last_velocities_; ///< At the end of the last substep.
    std::vector<FourLanes> moves_;
    std::vector<std::uint64_t> colors_; ///< For each member: a bit for each colour that its contacts have.
    std::vector<std::uint32_t> lanes_;  ///< For each contact: its batch times the lanes, plus its lane.
    std::vector<BatchRun> runs_;
    std::vector<ContactBatch<FourLanes>> narrow_batches_;
    std::vector<ContactBatch<EightLanes>> wide_batches_;
    std::vector<JointRow> joint_rows_;
    std::vector<std::pair<std::uint32_t, FourLanes>> joint_kicks_; ///< To members, in this substep.
};

} // namespace hitbox::solver
