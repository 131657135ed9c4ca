// libgolf's stepping, by the golf_phase_ functions. The phases and the simulator share it.
#pragma once

#include <utility>

#include "../../golf.h"
#include "bridge.hpp"
#include "context.hpp"
#include "level.hpp"

namespace golf::detail {

// What a phase runs in. It copies all that it needs, so it can move, and can outlive its arguments.
class Stepper {
public:
    // For rolling, which needs no air.
    Stepper(Models models, const BallProperties &ball) : models_(std::move(models)) {
        if (!models_.terrain) throwOrAbort<std::invalid_argument>("terrain must not be null");
        air_.ballRadius = ball.radiusFt();
        const bool calibrated = models_.aero && isBuiltIn<CalibratedAerodynamicModel>(models_.aero);
        if (calibrated) scales_ = static_cast<const CalibratedAerodynamicModel &>(*models_.aero).calibration();
        hosted_ = {!models_.isFlat(), !calibrated && !isBuiltIn<DefaultAerodynamicModel>(models_.aero),
                   !isBuiltIn<DefaultBounceModel>(models_.bounce), !isBuiltIn<DefaultRollModel>(models_.roll),
                   !isBuiltIn<DefaultIntegrator>(models_.integrator)};
    }

    Stepper(Models models, const ShotPhysicsContext &context, const AtmosphericData &atmos, const BallProperties &ball,
            float gravity)
        : Stepper(std::move(models), ball) {
        air_ = context.air_;
        air_.ballRadius = ball.radiusFt();
        air_.windHeight = atmos.hWind;
        gravity_ = gravity;
    }

    const Models &models() const noexcept { return models_; }
    float gravity() const noexcept { return gravity_; }

    // Valid while the bridge lives.
    GolfPhaseSetup setup(const Bridge &bridge) const {
        return {PHYSICS,
                gravity_,
                air_,
                hosted_.terrain && models_.terrain ? GolfGroundSurface{} : models_.flatGround(),
                scales_.dragScale,
                scales_.liftScale,
                scales_.spinDecayScale,
                hosted_.terrain && models_.terrain ? &bridge.terrain : nullptr,
                hosted_.aero && models_.aero ? &bridge.aero : nullptr,
                hosted_.bounce && models_.bounce ? &bridge.bounce : nullptr,
                hosted_.roll && models_.roll ? &bridge.roll : nullptr,
                hosted_.integrator && models_.integrator ? &bridge.integrator : nullptr};
    }

    // Calls a golf_phase_ function that changes the state, and keeps what it completed even if it fails.
    template <class Function, class... Arguments>
    GolfStatus call(const Bridge &bridge, Function function, GolfPhase &phase, BallState &state,
                    Arguments... arguments) const {
        const GolfPhaseSetup given = setup(bridge);
        return function(&given, &phase, asC(&state), arguments...);
    }

    void initialize(GolfPhase &phase, BallState &state) const {
        Bridge bridge(models_);
        bridge.throwIfFailed(call(bridge, golf_phase_initialize, phase, state));
    }

    void step(GolfPhase &phase, BallState &state, float dt) const {
        Bridge bridge(models_);
        bridge.throwIfFailed(call(bridge, golf_phase_step, phase, state, dt));
    }

    bool hasEnded(const GolfPhase &phase, const BallState &state) const {
        Bridge bridge(models_);
        const GolfPhaseSetup given = setup(bridge);
        uint32_t ended = 0;
        bridge.throwIfFailed(golf_phase_has_ended(&given, &phase, asC(&state), &ended));
        return ended != 0;
    }

private:
    Models models_;
    // The models that the library must call, having no law of its own for them. A move leaves the models null.
    struct {
        bool terrain, aero, bounce, roll, integrator;
    } hosted_{};
    AerodynamicCalibration scales_;
    GolfAir air_{};
    float gravity_ = physics_constants::GRAVITY_FT_PER_S2;
};

constexpr GolfPhase newPhase(uint32_t kind) noexcept { return {kind, 0, 0, 0.0f, 0.0f, 0.0f}; }

}  // namespace golf::detail
