// The phases, for a host that steps a BallState of its own. Neither the state nor dt is checked.
// Each constructor throws std::invalid_argument for a null terrain. A call throws std::runtime_error if a model returns
// a number that is not finite.
#pragma once

#include <memory>
#include <utility>

#include "../../golf.h"
#include "stepper.hpp"

class FlightPhase {
public:
    FlightPhase() = default;
    FlightPhase(FlightPhase &&) = default;
    FlightPhase &operator=(FlightPhase &&) = default;
    virtual ~FlightPhase() = default;

    virtual void calculateStep(BallState &state, float dt) = 0;
    virtual bool isPhaseComplete(const BallState &state) const = 0;
};

// Flight, until the ball is at or under the ground.
class AerialPhase : public FlightPhase {
public:
    AerialPhase(const ShotPhysicsContext &context, const LaunchData &, const AtmosphericData &atmos,
                std::shared_ptr<const TerrainInterface> terrain, std::shared_ptr<const AerodynamicModel> aero = nullptr,
                const BallProperties &ball = {}, float gravity = physics_constants::GRAVITY_FT_PER_S2,
                std::shared_ptr<const Integrator> integrator = nullptr)
        : stepper_({std::move(terrain), std::move(aero), nullptr, nullptr, std::move(integrator)}, context, atmos, ball,
                   gravity),
          launchSpin_(context.getW()) {}

    // Gives a state that has no spin the launch's, and computes its acceleration.
    void initialize(BallState &state) {
        if (math_utils::magnitude(state.spinVector) < physics_constants::MIN_SPIN) state.spinVector = launchSpin_;
        stepper_.initialize(phase_, state);
    }

    void calculateStep(BallState &state, float dt) override { stepper_.step(phase_, state, dt); }
    bool isPhaseComplete(const BallState &state) const override { return stepper_.hasEnded(phase_, state); }

    // As last computed, and 0 before that: the speed over the ground, the airspeed, and the spin decay time.
    float getV() const noexcept { return phase_.speed; }
    float getVMph() const noexcept { return getV() / physics_constants::MPH_TO_FT_PER_S; }
    float getVw() const noexcept { return phase_.airspeed; }
    float getVwMph() const noexcept { return getVw() / physics_constants::MPH_TO_FT_PER_S; }
    float getTau() const noexcept { return phase_.spinDecayTau; }

private:
    golf::detail::Stepper stepper_;
    GolfPhase phase_ = golf::detail::newPhase(GOLF_PHASE_AERIAL);
    Vector3D launchSpin_;
};

// Bounces and the hops between them, until GroundPhysics::shouldTransitionToRoll.
class BouncePhase : public FlightPhase {
public:
    BouncePhase(const ShotPhysicsContext &context, const LaunchData &, const AtmosphericData &atmos,
                std::shared_ptr<const TerrainInterface> terrain, std::shared_ptr<const AerodynamicModel> aero = nullptr,
                std::shared_ptr<const BounceModel> bounce = nullptr, const BallProperties &ball = {},
                float gravity = physics_constants::GRAVITY_FT_PER_S2,
                std::shared_ptr<const Integrator> integrator = nullptr)
        : stepper_({std::move(terrain), std::move(aero), std::move(bounce), nullptr, std::move(integrator)}, context,
                   atmos, ball, gravity) {}

    void calculateStep(BallState &state, float dt) override { stepper_.step(phase_, state, dt); }
    bool isPhaseComplete(const BallState &state) const override { return stepper_.hasEnded(phase_, state); }

private:
    golf::detail::Stepper stepper_;
    GolfPhase phase_ = golf::detail::newPhase(GOLF_PHASE_BOUNCE);
};

// Rolling. It is complete when its last step said that the ball is at rest.
class RollPhase : public FlightPhase {
public:
    explicit RollPhase(std::shared_ptr<const TerrainInterface> terrain, std::shared_ptr<const RollModel> roll = nullptr,
                       const BallProperties &ball = {})
        : stepper_({std::move(terrain), nullptr, nullptr, std::move(roll), nullptr}, ball) {}

    void calculateStep(BallState &state, float dt) override { stepper_.step(phase_, state, dt); }
    bool isPhaseComplete(const BallState &state) const override { return stepper_.hasEnded(phase_, state); }

private:
    golf::detail::Stepper stepper_;
    GolfPhase phase_ = golf::detail::newPhase(GOLF_PHASE_ROLL);
};

namespace GroundPhysics {

// The bounce phase's end test: within 0.1 ft of the ground, and slower than 1 ft/s along its normal.
inline bool shouldTransitionToRoll(const Vector3D &velocity, const Vector3D &normal, float heightAboveGround) noexcept {
    const GolfVec3 moving = golf::detail::toC(velocity), up = golf::detail::toC(normal);
    uint32_t rolls = 0;
    golf_libgolf_starts_rolling(&moving, &up, heightAboveGround, &rolls);
    return rolls != 0;
}

}  // namespace GroundPhysics
