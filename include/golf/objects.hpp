// What stands on a course, and how it moves. Each has the fields of its namesake in golf.h, such as GolfObject.
#pragma once

#include <array>

#include "shape.hpp"

namespace golf::basic {

// Angles turn as the host's own rotations about the axis do.
template <class S> struct Motion {
    typename S::Vec axis = S::zero;
    float turnRate = 0;
    float swing = 0;
    typename S::Vec travel = S::zero;
    float period = 0;
    float phase = 0;

    GolfMotion toC() const { return {S::fromHost(axis, S::spin), turnRate, swing, S::fromHost(travel), period, phase}; }
};

template <class S> struct Object {
    Shape<S> shape{};
    uint64_t id = 0;
    Role role = Role::Ground;
    uint32_t material = 0;
    typename S::Vec position = S::zero;
    typename S::Quat rotation = S::noRotation;
    float scale = 1;
    // 0 means 10 ft.
    float twigSpacing = 0;
    Motion<S> motion{};

    GolfObject toC() const {
        return {shape.handle(),
                id,
                impl::number(role),
                material,
                S::fromHost(position),
                S::rotationFromHost(rotation),
                scale,
                S::fromHost(twigSpacing),
                motion.toC()};
    }
};

template <class S> struct Pose {
    typename S::Vec position = S::zero;
    typename S::Quat rotation = S::noRotation;

    GolfPose toC() const { return {S::fromHost(position), S::rotationFromHost(rotation)}; }
    static Pose fromC(const GolfPose &c) { return {S::toHost(c.position), S::rotationToHost(c.rotation)}; }
};

template <class S> struct Key {
    double time = 0;
    Pose<S> pose{};
    bool smooth = false;

    GolfKey toC() const { return {time, pose.toC(), smooth}; }
};

template <class S> struct Effect {
    uint64_t exit = 0;
    typename S::Vec surfaceVelocity = S::zero;
    float kick = 0;
    typename S::Vec acceleration = S::zero;
    float pull = 0;
    float drag = 0;
    float boost = 1;

    GolfEffect toC() const {
        return {
            exit, S::fromHost(surfaceVelocity), S::fromHost(kick), S::fromHost(acceleration), S::fromHost(pull), drag,
            boost};
    }
};

// A length of 0 means the Rules' size, or no flagstick.
template <class S> struct Cup {
    typename S::Vec centre = S::zero;
    float radius = 0;
    float depth = 0;
    float stickRadius = 0;
    float stickHeight = 0;

    GolfCup toC() const {
        return {S::fromHost(centre), S::fromHost(radius), S::fromHost(depth), S::fromHost(stickRadius),
                S::fromHost(stickHeight)};
    }
};

template <class S> struct Triangle {
    uint64_t object;
    std::array<typename S::Vec, 3> corners;
    Role role;
    uint32_t material;
    bool moves;

    static Triangle fromC(const GolfTriangle &c) {
        return {c.object,
                {S::toHost(c.corners[0]), S::toHost(c.corners[1]), S::toHost(c.corners[2])},
                Role{c.role},
                c.material,
                c.moves != 0};
    }
};

}  // namespace golf::basic
