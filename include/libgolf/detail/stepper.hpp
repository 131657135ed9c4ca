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
        const bool calibrated = models_.aero && isBuiltIn<CalibratedAerodynamicModel>(models_.aero);
        const AerodynamicCalibration scales =
            calibrated ? static_cast<const CalibratedAerodynamicModel &>(*models_.aero).calibration()
                       : AerodynamicCalibration{};
        setup_.physics = PHYSICS;
        setup_.gravity = physics_constants::GRAVITY_FT_PER_S2;
        setup_.air.ballRadius = ball.radiusFt();
        setup_.dragScale = scales.dragScale;
        setup_.liftScale = scales.liftScale;
        setup_.spinDecayScale = scales.spinDecayScale;
        if (!models_.isFlat()) hosted_ |= TERRAIN;
        if (!calibrated && !isBuiltIn<DefaultAerodynamicModel>(models_.aero)) hosted_ |= AERO;
        if (!isBuiltIn<DefaultBounceModel>(models_.bounce)) hosted_ |= BOUNCE;
        if (!isBuiltIn<DefaultRollModel>(models_.roll)) hosted_ |= ROLL;
        if (!isBuiltIn<DefaultIntegrator>(models_.integrator)) hosted_ |= INTEGRATOR;
    }

    Stepper(Models models, const ShotPhysicsContext &context, const AtmosphericData &atmos, const BallProperties &ball,
            float gravity)
        : Stepper(std::move(models), ball) {
        setup_.air = context.air_;
        setup_.air.ballRadius = ball.radiusFt();
        setup_.air.windHeight = atmos.hWind;
        setup_.gravity = gravity;
    }

    const Models &models() const noexcept { return models_; }
    float gravity() const noexcept { return setup_.gravity; }

    // Calls a golf_phase_ function that changes the state, and keeps what it completed even if it fails.
    template <class Function, class... Arguments>
    GolfStatus call(const Bridge &bridge, Function function, GolfPhase &phase, BallState &state,
                    Arguments... arguments) const {
        const GolfPhaseSetup given = setup(bridge);
        return function(&given, &phase, asC(&state), arguments...);
    }

    void initialize(GolfPhase &phase, BallState &state) const { callOrThrow(golf_phase_initialize, &phase, asC(&state)); }
    void step(GolfPhase &phase, BallState &state, float dt) const { callOrThrow(golf_phase_step, &phase, asC(&state), dt); }

    bool hasEnded(const GolfPhase &phase, const BallState &state) const {
        uint32_t ended = 0;
        callOrThrow(golf_phase_has_ended, &phase, asC(&state), &ended);
        return ended != 0;
    }

private:
    // The models that the library must call, having no law of its own for them.
    static constexpr unsigned TERRAIN = 1, AERO = 2, BOUNCE = 4, ROLL = 8, INTEGRATOR = 16;

    // None in an object that was moved from.
    unsigned hosted() const noexcept { return models_.terrain ? hosted_ : 0; }

    // With no tables. The ground is read each time, since a host may assign to its FlatTerrain.
    GolfPhaseSetup plainSetup() const noexcept {
        GolfPhaseSetup plain = setup_;
        if (!(hosted() & TERRAIN)) plain.ground = models_.flatGround();
        return plain;
    }

    // Valid while the bridge lives.
    GolfPhaseSetup setup(const Bridge &bridge) const noexcept {
        GolfPhaseSetup full = plainSetup();
        if (hosted() & TERRAIN) full.terrain = &bridge.terrain;
        if (hosted() & AERO) full.aero = &bridge.aero;
        if (hosted() & BOUNCE) full.bounce = &bridge.bounce;
        if (hosted() & ROLL) full.roll = &bridge.roll;
        if (hosted() & INTEGRATOR) full.integrator = &bridge.integrator;
        return full;
    }

    template <class Function, class... Arguments>
    void callOrThrow(Function function, Arguments... arguments) const {
        if (hosted()) {
            Bridge bridge(models_);
            const GolfPhaseSetup given = setup(bridge);
            return bridge.throwIfFailed(function(&given, arguments...));
        }
        const GolfPhaseSetup given = plainSetup();
        if (function(&given, arguments...) != GOLF_OK) throwOrAbort<std::runtime_error>(golf_last_error());
    }

    Models models_;
    unsigned hosted_ = 0;
    GolfPhaseSetup setup_{};
};

constexpr GolfPhase newPhase(uint32_t kind) noexcept { return {kind, 0, 0, 0.0f, 0.0f, 0.0f}; }

}  // namespace golf::detail
