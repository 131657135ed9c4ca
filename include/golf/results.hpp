// What a ball does. Each position is its centre; each `radius` is the ball's, in feet.
#pragma once

#include "enums.hpp"

namespace golf::basic {

// A ball at one moment.
template <class S> struct Ball {
    typename S::Vec position = S::zero;
    typename S::Vec velocity = S::zero;
    // rad/s.
    typename S::Vec spin = S::zero;
    typename S::Vec acceleration = S::zero;
    // Seconds since the stroke.
    float time = 0;

    GolfBallState toC(float radius) const {
        return {S::lowestPoint(position, radius), S::fromHost(velocity), S::fromHost(acceleration), time,
                S::fromHost(spin, S::spin)};
    }

    static Ball fromC(const GolfBallState &c, float radius) {
        return {S::centre(c.position, radius), S::toHost(c.velocity), S::toHost(c.spinVector, S::spin),
                S::toHost(c.acceleration), c.currentTime};
    }
};

// See GolfSummary.
template <class S> struct Summary {
    // Of a row in a batch.
    ErrorCode error = ErrorCode::Ok;
    End end = End::Moving;
    uint32_t bounces = 0;
    uint32_t landMaterial = 0;
    uint32_t endMaterial = 0;
    float carryYd = 0;
    float carryOfflineYd = 0;
    float apexFt = 0;
    float landAngleDeg = 0;
    float hangTime = 0;
    float totalYd = 0;
    float totalOfflineYd = 0;
    float totalTime = 0;
    typename S::Vec landPosition = S::zero;
    typename S::Vec landVelocity = S::zero;
    typename S::Vec landSpin = S::zero;
    typename S::Vec endPosition = S::zero;

    static Summary fromC(const GolfSummary &c, float radius) {
        return {ErrorCode{c.status},
                End{c.end},
                c.bounces,
                c.landMaterial,
                c.endMaterial,
                c.carryYd,
                c.carryOfflineYd,
                c.apexFt,
                c.landAngleDeg,
                c.hangTime,
                c.totalYd,
                c.totalOfflineYd,
                c.totalTime,
                S::centre(c.landPosition, radius),
                S::toHost(c.landVelocity),
                S::toHost(c.landSpin, S::spin),
                S::centre(c.endPosition, radius)};
    }
};

// See GolfEvent.
template <class S> struct Event {
    EventKind kind;
    // Its number in a play; 0 in a shot.
    uint32_t ball;
    uint64_t object;
    uint32_t material;
    uint32_t sequence;
    float time;
    typename S::Vec position;
    typename S::Vec normal;
    typename S::Vec velocityBefore;
    typename S::Vec velocityAfter;
    typename S::Vec spinBefore;
    typename S::Vec spinAfter;

    static Event fromC(const GolfEvent &c, uint32_t ball, float radius) {
        return {EventKind{c.kind},
                ball,
                c.object,
                c.material,
                c.sequence,
                c.time,
                S::centre(c.position, radius),
                S::toHost(c.normal, S::direction),
                S::toHost(c.velocityBefore),
                S::toHost(c.velocityAfter),
                S::toHost(c.spinBefore, S::spin),
                S::toHost(c.spinAfter, S::spin)};
    }
};

// Where a ball that is lowered first touches something solid. See GolfLie.
template <class S> struct Lie {
    typename S::Vec position = S::zero;
    typename S::Vec normal = S::zero;
    uint64_t object = 0;
    uint32_t material = 0;
    // That of golf.h, in feet. The caddie reads it.
    float startZ = 0;

    GolfLie toC(float radius) const {
        return {object, material, startZ, S::lowestPoint(position, radius), S::fromHost(normal, S::direction)};
    }

    static Lie fromC(const GolfLie &c, float radius) {
        return {S::centre(c.position, radius), S::toHost(c.normal, S::direction), c.object, c.material, c.startZ};
    }
};

}  // namespace golf::basic
