// How a ball is struck: by a launch monitor's numbers, or by a club.
#pragma once

#include <optional>

#include "conditions.hpp"

namespace golf::basic {

// See GolfLaunchData.
template <class S> struct Launch {
    float ballSpeedMph = 0;
    float launchAngleDeg = 0;
    // From downrange, positive to the right.
    float directionDeg = 0;
    float backspinRpm = 0;
    // Positive curves left.
    float sidespinRpm = 0;
    // The ball's centre; one that is in the terrain is lifted onto it. Without it, the ball lies at the origin.
    std::optional<typename S::Vec> start = std::nullopt;

    // With a total spin about an axis, which curves the ball to the right if it is positive.
    [[nodiscard]] Launch withSpin(float totalRpm, float axisDeg) const {
        GolfLaunchData launch = toC();
        impl::ok(golf_launch_set_spin(&launch, totalRpm, axisDeg));
        return fromC(launch, start);
    }

    // What the swing that gave this off a mat would give from a lie.
    [[nodiscard]] Launch fromLie(SurfaceKind lie, const Conditions &conditions = {}) const {
        GolfLaunchData launch = toC();
        const GolfConditions given = conditions;
        impl::ok(golf_launch_apply_lie(&launch, impl::number(lie), &given));
        return fromC(launch, start);
    }

    // Both leave out the start of golf.h, which only a world can work out.
    GolfLaunchData toC() const noexcept {
        return {ballSpeedMph, launchAngleDeg, directionDeg, backspinRpm, sidespinRpm, 0, 0, 0};
    }

    static Launch fromC(const GolfLaunchData &c, const std::optional<typename S::Vec> &start) {
        return {c.ballSpeedMph, c.launchAngleDeg, c.directionDeg, c.backspinRpm, c.sidespinRpm, start};
    }
};

// See GolfSwing.
template <class S> struct Swing {
    float clubSpeedMph = 0;
    float attackAngleDeg = 0;
    float pathDeg = 0;
    float faceDeg = 0;
    float dynamicLoftDeg = 0;
    float toeIn = 0;
    float highIn = 0;
    float aimDeg = 0;
    // Zero is level.
    typename S::Vec groundNormal = S::zero;
    SurfaceKind lie = SurfaceKind::Fairway;
    bool leftHanded = false;

    GolfSwing toC() const {
        return {clubSpeedMph,
                attackAngleDeg,
                pathDeg,
                faceDeg,
                dynamicLoftDeg,
                toeIn,
                highIn,
                aimDeg,
                S::fromHost(groundNormal, S::direction),
                impl::number(lie),
                leftHanded};
    }

    static Swing fromC(const GolfSwing &c) {
        return {c.clubSpeedMph,     c.attackAngleDeg, c.pathDeg,
                c.faceDeg,          c.dynamicLoftDeg, c.toeIn,
                c.highIn,           c.aimDeg,         S::toHost(c.groundNormal, S::direction),
                SurfaceKind{c.lie}, c.leftHanded != 0};
    }
};

// A club's head, and a player's swing with it.
template <class S> struct Club {
    GolfClub head{};
    Swing<S> swing{};

    // With a tour player's straight swing.
    Club(ClubKind kind = ClubKind::Driver) {
        GolfSwing preset{};
        impl::ok(golf_club_preset(impl::number(kind), &head, &preset));
        swing = Swing<S>::fromC(preset);
    }

    // The launch has no start yet.
    [[nodiscard]] Launch<S> strike(const Conditions &conditions = {}) const {
        const GolfSwing swung = swing.toC();
        const GolfConditions given = conditions;
        GolfLaunchData launch{};
        impl::ok(golf_strike_with(&head, &swung, &given, &launch));
        return Launch<S>::fromC(launch, std::nullopt);
    }
};

}  // namespace golf::basic
