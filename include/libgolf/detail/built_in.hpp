// libgolf's own models, each a call of the library's law. They compute whatever they are given: a direct call fails
// only on a null pointer or an unknown constant, so no status needs a check here.
#pragma once

#include <cfloat>
#include <cmath>
#include <limits>

#include "../../golf.h"
#include "fail.hpp"
#include "level.hpp"
#include "mirror.hpp"
#include "models.hpp"

class DefaultAerodynamicModel : public AerodynamicModel {
public:
    static constexpr float DRAG_FORCE_CONST = physics_constants::DRAG_FORCE_CONST;
    static constexpr float REF_BALL_MASS_OZ = physics_constants::REF_BALL_MASS_OZ;
    static constexpr float REF_BALL_CIRC_IN = physics_constants::REF_BALL_CIRC_IN;
    static constexpr float TAU_COEFF = 0.00002f;

    static constexpr float RE_SCALE_FACTOR = 0.00001f;
    static constexpr float RE_VELOCITY_DIVISOR = 100.0f;
    static constexpr float RE_THRESHOLD_LOW = 0.5f;
    static constexpr float RE_THRESHOLD_HIGH = 1.0f;
    static constexpr float CD_LOW = 0.5f;
    static constexpr float CD_HIGH = 0.2f;
    static constexpr float CD_SPIN = 0.18f;

    static constexpr float RE_BIN_NO_LIFT_X_E5 = 0.3f;
    static constexpr float RE_BIN_LOW_X_E5 = 0.5f;
    static constexpr float RE_BIN_MID_LOW_X_E5 = 0.6f;
    static constexpr float RE_BIN_MID_HIGH_X_E5 = 0.65f;
    static constexpr float RE_BIN_HIGH_X_E5 = 0.7f;
    static constexpr float CL_RE50K_A0 = 0.0472121f;
    static constexpr float CL_RE50K_A1 = 2.84795f;
    static constexpr float CL_RE50K_A2 = -23.4342f;
    static constexpr float CL_RE50K_A3 = 45.4849f;
    static constexpr float CL_RE60K_A0 = 0.320524f;
    static constexpr float CL_RE60K_A1 = -4.7032f;
    static constexpr float CL_RE60K_A2 = 14.0613f;
    static constexpr float CL_RE65K_A0 = 0.266667f;
    static constexpr float CL_RE65K_A1 = -4.0f;
    static constexpr float CL_RE65K_A2 = 13.3333f;
    static constexpr float CL_RE70K_A0 = 0.0496189f;
    static constexpr float CL_RE70K_A1 = 0.00211396f;
    static constexpr float CL_RE70K_A2 = 2.34201f;
    static constexpr float CL_MAX_BASE = 0.268f;
    static constexpr float CL_MAX_HIGH_SR = 0.32f;
    static constexpr float CL_MAX_SR_LERP_LOW = 0.35f;
    static constexpr float CL_MAX_SR_LERP_HIGH = 0.5f;
    static constexpr float HIGH_RE_SPIN_GAIN = 16.0f;

    Vector3D computeAcceleration(const AerodynamicState &state) const override {
        return computeAccelerationScaled(state, 1.0f, 1.0f);
    }

    float computeSpinDecayTau(const AerodynamicState &state) const override {
        return computeSpinDecayTauScaled(state, 1.0f);
    }

    // The scales are on the drag and lift coefficients.
    Vector3D computeAccelerationScaled(const AerodynamicState &state, float dragScale, float liftScale) const {
        GolfVec3 acceleration{};
        golf_compute_acceleration(GOLF_AERO_LIBGOLF, golf::detail::asC(&state), dragScale, liftScale, &acceleration);
        return golf::detail::justWritten(acceleration);
    }

    // Infinite for a ball that is not moving.
    float computeSpinDecayTauScaled(const AerodynamicState &state, float scale) const {
        float tau = 0.0f;
        golf_compute_spin_decay_tau(GOLF_AERO_LIBGOLF, golf::detail::asC(&state), scale, &tau);
        return tau >= FLT_MAX ? std::numeric_limits<float>::infinity() : tau;
    }

    // reynolds is Re / 100,000, and spinFactor is the ball's surface speed / its airspeed.
    double computeCd(double reynolds, double spinFactor) const {
        return golf_libgolf_drag_coefficient(reynolds, spinFactor);
    }

    double computeCl(double reynolds, double spinFactor) const {
        return golf_libgolf_lift_coefficient(reynolds, spinFactor);
    }
};

// Factors on the drag coefficient, the lift coefficient and the spin decay time.
struct AerodynamicCalibration {
    float dragScale = 1.0f;
    float liftScale = 1.0f;
    float spinDecayScale = 1.0f;

    static constexpr AerodynamicCalibration garminR50Fit() noexcept { return {0.88275f, 0.99205f, 1.59676f}; }
};

class CalibratedAerodynamicModel final : public AerodynamicModel {
public:
    static constexpr AerodynamicCalibration garminR50Fit() noexcept { return AerodynamicCalibration::garminR50Fit(); }

    // Throws std::invalid_argument unless each scale is finite and positive.
    explicit CalibratedAerodynamicModel(const AerodynamicCalibration &scales = garminR50Fit()) : scales_(scales) {
        requirePositive(scales.dragScale, "dragScale must be finite and positive");
        requirePositive(scales.liftScale, "liftScale must be finite and positive");
        requirePositive(scales.spinDecayScale, "spinDecayScale must be finite and positive");
    }

    const AerodynamicCalibration &calibration() const noexcept { return scales_; }

    Vector3D computeAcceleration(const AerodynamicState &state) const override {
        return law_.computeAccelerationScaled(state, scales_.dragScale, scales_.liftScale);
    }

    float computeSpinDecayTau(const AerodynamicState &state) const override {
        return law_.computeSpinDecayTauScaled(state, scales_.spinDecayScale);
    }

private:
    static void requirePositive(float scale, const char *message) {
        if (!(std::isfinite(scale) && scale > 0.0f)) golf::detail::throwOrAbort<std::invalid_argument>(message);
    }

    DefaultAerodynamicModel law_;
    AerodynamicCalibration scales_;
};

class DefaultBounceModel : public BounceModel {
public:
    static constexpr float MIN_PENNER_BOUNCE_SPEED_FT_PER_S = 20.0f * physics_constants::METERS_TO_FEET;
    static constexpr float BOUNCE_COR_SPIN_KNEE_RPM = 1500.0f;
    static constexpr float BOUNCE_COR_SPIN_HIGH_BAND_RPM = 1500.0f;
    static constexpr float BOUNCE_COR_SPIN_LOW_MAX_REDUCTION = 0.3f;
    static constexpr float BOUNCE_COR_SPIN_HIGH_MAX_REDUCTION = 0.7f;
    static constexpr float BOUNCE_COR_VEL_LOW_MS = 12.0f;
    static constexpr float BOUNCE_COR_VEL_MID_SCALE = 0.5f;
    static constexpr float BOUNCE_COR_VEL_HIGH_MS = 25.0f;
    static constexpr float BOUNCE_RETENTION_BASE = 0.55f;
    static constexpr float BOUNCE_RETENTION_RPM_NORM = 8000.0f;
    static constexpr float BOUNCE_RETENTION_FLOOR = 0.4f;

    BounceResult resolveBounce(const BounceState &state, const GroundSurface &surface) const override {
        GolfBounceResult result{};
        golf_resolve_bounce(GOLF_BOUNCE_LIBGOLF, golf::detail::asC(&state), golf::detail::asC(&surface), &result);
        return golf::detail::fromC(result);
    }
};

class DefaultRollModel : public RollModel {
public:
    static constexpr float STOPPING_VELOCITY = 0.1f;  // ft/s
    static constexpr float SPIN_DECAY_RATE = 2.0f;    // rad/s²

    RollResult step(const RollState &state, const GroundSurface &surface) const override {
        const GolfRollState given = golf::detail::toC(state);
        GolfRollResult result{};
        golf_libgolf_roll(golf::detail::PHYSICS, &given, golf::detail::asC(&surface), &result);
        return golf::detail::fromC(result);
    }
};

// Moves by the state's own acceleration, and never samples the field.
class DefaultIntegrator : public Integrator {
public:
    void step(BallState &state, float dt, const AccelerationField &) const override {
        golf_libgolf_integrate(golf::detail::asC(&state), dt);
    }
};

class FlatTerrain : public TerrainInterface {
public:
    explicit FlatTerrain(const GroundSurface &surface) noexcept : surface_(surface) {}

    float getHeight(float, float) const override { return surface_.height; }
    Vector3D getNormal(float, float) const override { return {0.0f, 0.0f, 1.0f}; }
    const GroundSurface &getSurfaceProperties(float, float) const override { return surface_; }

private:
    GroundSurface surface_;
};
