// What a host's own laws are given, and what they return. Each position is the ball's centre.
#pragma once

#include "conditions.hpp"

namespace golf {

// What a host's terrain is made of at a point. The material labels events, and picks the hazard flag.
struct Cover {
    Surface surface{};
    uint32_t material = 0;
};

namespace basic {

// A ball as it leaves a surface.
template <class S> struct Rebound {
    typename S::Vec velocity = S::zero;
    typename S::Vec spin = S::zero;

    GolfBounceResult toC() const { return {S::fromHost(velocity), S::fromHost(spin, S::spin)}; }
};

// A ball as it meets a surface.
template <class S> struct Impact {
    typename S::Vec velocity;
    typename S::Vec spin;
    typename S::Vec normal;
    float ballRadius;
    Surface surface;

    // By a built-in law.
    [[nodiscard]] Rebound<S> bounce(BounceLaw law = BounceLaw::Turf) const {
        const GolfBounceState state{S::fromHost(velocity), S::fromHost(normal, S::direction),
                                    S::fromHost(spin, S::spin), S::fromHost(ballRadius)};
        GolfBounceResult out{};
        impl::ok(golf_resolve_bounce(impl::number(law), &state, &surface, &out));
        return {S::toHost(out.newVelocity), S::toHost(out.newSpinVector, S::spin)};
    }

    static Impact fromC(const GolfBounceState &c, const GolfGroundSurface &surface) {
        return {S::toHost(c.velocity), S::toHost(c.spinVector, S::spin), S::toHost(c.surfaceNormal, S::direction),
                S::toHost(c.ballRadius), surface};
    }
};

// A flying ball.
template <class S> struct Flight {
    typename S::Vec position;
    // Over the ground.
    typename S::Vec velocity;
    typename S::Vec spin;
    typename S::Vec wind;
    // The same in the axes and units of golf.h, with the time and the state of the air. Valid during the call.
    const GolfAerodynamicState &air;

    // By a built-in law, without gravity. The scales are on its coefficients.
    [[nodiscard]] typename S::Vec acceleration(AeroLaw law = AeroLaw::Fitted, float dragScale = 1,
                                               float liftScale = 1) const {
        const GolfAerodynamicState state = toC();
        GolfVec3 out{};
        impl::ok(golf_compute_acceleration(impl::number(law), &state, dragScale, liftScale, &out));
        return S::toHost(out);
    }

    // By a built-in law: the seconds in which the spin would fall to 1/e.
    [[nodiscard]] float spinDecayTime(AeroLaw law = AeroLaw::Fitted) const {
        const GolfAerodynamicState state = toC();
        float out = 0;
        impl::ok(golf_compute_spin_decay_tau(impl::number(law), &state, 1, &out));
        return out;
    }

    GolfAerodynamicState toC() const {
        GolfAerodynamicState c = air;
        c.velocity = S::fromHost(velocity), c.windVelocity = S::fromHost(wind),
        c.spinVector = S::fromHost(spin, S::spin);
        return c;
    }

    static Flight fromC(const GolfAerodynamicState &c) {
        return {S::centre(c.position, c.ballRadius), S::toHost(c.velocity), S::toHost(c.spinVector, S::spin),
                S::toHost(c.windVelocity), c};
    }
};

// A ball on the ground, which a roll model moves on by `dt` seconds, in place. The solver then sets its height.
template <class S> struct Rolling {
    typename S::Vec position;
    typename S::Vec velocity;
    typename S::Vec spin;
    // Set it to end the shot.
    bool atRest;
    const typename S::Vec normal;
    const float ballRadius;
    const float dt;
    const Surface surface;

    GolfRollResult toC(float radius) const {
        return {S::lowestPoint(position, radius), S::fromHost(velocity), S::fromHost(spin, S::spin), atRest};
    }

    static Rolling fromC(const GolfRollState &c, const GolfGroundSurface &surface) {
        return {S::centre(c.position, c.ballRadius),
                S::toHost(c.velocity),
                S::toHost(c.spinVector, S::spin),
                false,
                S::toHost(c.surfaceNormal, S::direction),
                S::toHost(c.ballRadius),
                c.dt,
                surface};
    }
};

// Where a swept sphere first touches something. See GolfHit.
template <class S> struct Hit {
    float fraction = 0;
    typename S::Vec normal = S::zero;
    uint64_t object = 0;
    uint32_t material = 0;

    GolfHit toC() const { return {object, fraction, S::fromHost(normal, S::direction), material}; }
};

}  // namespace basic
}  // namespace golf
