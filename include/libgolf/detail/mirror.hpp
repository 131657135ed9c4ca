// Conversions between the C++ data and golf.h's, and the proof that their layouts agree.
#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>

#include "../../golf.h"
#include "data.hpp"

namespace golf::detail {

template <class To, class From>
To copyBits(const From &from) noexcept {
    static_assert(sizeof(To) == sizeof(From) && alignof(To) == alignof(From));
    static_assert(std::is_trivially_copyable_v<To> && std::is_trivially_copyable_v<From>);
    To to;
    std::memcpy(static_cast<void *>(&to), &from, sizeof to);
    return to;
}

inline GolfVec3 toC(const Vector3D &v) noexcept { return copyBits<GolfVec3>(v); }
inline Vector3D fromC(const GolfVec3 &v) noexcept { return copyBits<Vector3D>(v); }

// fromC for an answer that the library has just stored. One load of two of its parts would stall, and volatile
// keeps the loads apart.
inline Vector3D justWritten(const volatile GolfVec3 &v) noexcept { return {v.x, v.y, v.z}; }

// toC and fromC copy. The calls of every step pass pointers with asC and view instead, since a copy's wide loads stall
// on the narrow stores that came just before. Only the library goes through what asC gives, and view is only for what
// the library wrote, so C++ never uses one object by two types.
#define GOLF_DETAIL_MIRROR(Type)                                                                                      \
    inline Golf##Type toC(const ::Type &value) noexcept { return copyBits<Golf##Type>(value); }                       \
    inline ::Type fromC(const Golf##Type &value) noexcept { return copyBits<::Type>(value); }                         \
    inline Golf##Type *asC(::Type *value) noexcept { return reinterpret_cast<Golf##Type *>(value); }                  \
    inline const Golf##Type *asC(const ::Type *value) noexcept { return reinterpret_cast<const Golf##Type *>(value); } \
    inline ::Type &view(Golf##Type *value) noexcept { return *reinterpret_cast<::Type *>(value); }                    \
    inline const ::Type &view(const Golf##Type *value) noexcept { return *reinterpret_cast<const ::Type *>(value); }
#define GOLF_DETAIL_MEMBER(Type, member)                                      \
    static_assert(offsetof(::Type, member) == offsetof(Golf##Type, member) && \
                  sizeof(::Type::member) == sizeof(Golf##Type::member))

GOLF_DETAIL_MIRROR(LaunchData)
GOLF_DETAIL_MEMBER(LaunchData, ballSpeedMph);
GOLF_DETAIL_MEMBER(LaunchData, launchAngleDeg);
GOLF_DETAIL_MEMBER(LaunchData, directionDeg);
GOLF_DETAIL_MEMBER(LaunchData, backspinRpm);
GOLF_DETAIL_MEMBER(LaunchData, sidespinRpm);
GOLF_DETAIL_MEMBER(LaunchData, startX);
GOLF_DETAIL_MEMBER(LaunchData, startY);
GOLF_DETAIL_MEMBER(LaunchData, startZ);

GOLF_DETAIL_MIRROR(AtmosphericData)
GOLF_DETAIL_MEMBER(AtmosphericData, temp);
GOLF_DETAIL_MEMBER(AtmosphericData, elevation);
GOLF_DETAIL_MEMBER(AtmosphericData, vWind);
GOLF_DETAIL_MEMBER(AtmosphericData, phiWind);
GOLF_DETAIL_MEMBER(AtmosphericData, hWind);
GOLF_DETAIL_MEMBER(AtmosphericData, relHumidity);
GOLF_DETAIL_MEMBER(AtmosphericData, pressure);

GOLF_DETAIL_MIRROR(GroundSurface)
GOLF_DETAIL_MEMBER(GroundSurface, height);
GOLF_DETAIL_MEMBER(GroundSurface, restitution);
GOLF_DETAIL_MEMBER(GroundSurface, frictionStatic);
GOLF_DETAIL_MEMBER(GroundSurface, frictionDynamic);
GOLF_DETAIL_MEMBER(GroundSurface, firmness);
GOLF_DETAIL_MEMBER(GroundSurface, spinRetention);
GOLF_DETAIL_MEMBER(GroundSurface, criticalAngle);

GOLF_DETAIL_MIRROR(BallProperties)
GOLF_DETAIL_MEMBER(BallProperties, massOz);
GOLF_DETAIL_MEMBER(BallProperties, circumferenceIn);

GOLF_DETAIL_MIRROR(BallState)
GOLF_DETAIL_MEMBER(BallState, position);
GOLF_DETAIL_MEMBER(BallState, velocity);
GOLF_DETAIL_MEMBER(BallState, acceleration);
GOLF_DETAIL_MEMBER(BallState, currentTime);
GOLF_DETAIL_MEMBER(BallState, spinVector);

GOLF_DETAIL_MIRROR(BounceState)
GOLF_DETAIL_MEMBER(BounceState, velocity);
GOLF_DETAIL_MEMBER(BounceState, surfaceNormal);
GOLF_DETAIL_MEMBER(BounceState, spinVector);
GOLF_DETAIL_MEMBER(BounceState, ballRadius);

GOLF_DETAIL_MIRROR(BounceResult)
GOLF_DETAIL_MEMBER(BounceResult, newVelocity);
GOLF_DETAIL_MEMBER(BounceResult, newSpinVector);

GOLF_DETAIL_MIRROR(AerodynamicState)
GOLF_DETAIL_MEMBER(AerodynamicState, velocity);
GOLF_DETAIL_MEMBER(AerodynamicState, windVelocity);
GOLF_DETAIL_MEMBER(AerodynamicState, spinVector);
GOLF_DETAIL_MEMBER(AerodynamicState, position);
GOLF_DETAIL_MEMBER(AerodynamicState, currentTime);
GOLF_DETAIL_MEMBER(AerodynamicState, ballRadius);
GOLF_DETAIL_MEMBER(AerodynamicState, airDensityKgPerM3);
GOLF_DETAIL_MEMBER(AerodynamicState, airViscosity);
GOLF_DETAIL_MEMBER(AerodynamicState, tempKelvin);
GOLF_DETAIL_MEMBER(AerodynamicState, pressureMmHg);
GOLF_DETAIL_MEMBER(AerodynamicState, relHumidity);
GOLF_DETAIL_MEMBER(AerodynamicState, c0);
GOLF_DETAIL_MEMBER(AerodynamicState, re100);

GOLF_DETAIL_MIRROR(IntegratorState)
GOLF_DETAIL_MEMBER(IntegratorState, position);
GOLF_DETAIL_MEMBER(IntegratorState, velocity);
GOLF_DETAIL_MEMBER(IntegratorState, time);

#undef GOLF_DETAIL_MIRROR
#undef GOLF_DETAIL_MEMBER

// The roll structs differ in their last member, so they go member by member.
inline GolfRollState toC(const RollState &s) noexcept {
    return {toC(s.position), toC(s.velocity), toC(s.spinVector), toC(s.surfaceNormal), s.ballRadius, s.dt, nullptr};
}
inline RollState fromC(const GolfRollState &s, const TerrainInterface *terrain) noexcept {
    return {
        fromC(s.position), fromC(s.velocity), fromC(s.spinVector), fromC(s.surfaceNormal), s.ballRadius, s.dt, terrain};
}
inline GolfRollResult toC(const RollResult &r) noexcept {
    return {toC(r.newPosition), toC(r.newVelocity), toC(r.newSpinVector), r.atRest ? 1u : 0u};
}
inline RollResult fromC(const GolfRollResult &r) noexcept {
    return {fromC(r.newPosition), fromC(r.newVelocity), fromC(r.newSpinVector), r.atRest != 0};
}

}  // namespace golf::detail
