// A host's axes, unit and vector types, and conversions to and from the library's.
#pragma once

#include <cstddef>
#include <type_traits>

#include "../golf.h"

namespace golf {

enum class Axis { MinusZ = -3, MinusY, MinusX, X = 1, Y, Z };

// A frame says which of a host's axes points each way, for a player who looks downrange. A host may write its own.
struct Native {
    static constexpr Axis right = Axis::X, downrange = Axis::Y, up = Axis::Z;
    static constexpr float unitsPerFoot = 1;
};

// Also raylib's, and glTF's.
struct Godot {
    static constexpr Axis right = Axis::X, downrange = Axis::MinusZ, up = Axis::Y;
    static constexpr float unitsPerFoot = 0.3048f;
};

struct Unity {
    static constexpr Axis right = Axis::X, downrange = Axis::Z, up = Axis::Y;
    static constexpr float unitsPerFoot = 0.3048f;
};

struct Unreal {
    static constexpr Axis right = Axis::Y, downrange = Axis::X, up = Axis::Z;
    static constexpr float unitsPerFoot = 30.48f;
};

// For a host with no types of its own.
using Vec3 = GolfVec3;
using Quat = GolfQuat;

namespace impl {

constexpr int sign(Axis axis) noexcept { return static_cast<int>(axis) < 0 ? -1 : 1; }
constexpr int index(Axis axis) noexcept { return sign(axis) * static_cast<int>(axis) - 1; }

// A vector's or a quaternion's x, y, z or w, however its type spells them.
template <int Index, class T> constexpr decltype(auto) part(T &v) {
    if constexpr (requires { v.x + v.y; }) {
        if constexpr (Index == 0) return (v.x);
        else if constexpr (Index == 1) return (v.y);
        else if constexpr (Index == 2) return (v.z);
        else return (v.w);
    } else if constexpr (requires { v.X + v.Y; }) {
        if constexpr (Index == 0) return (v.X);
        else if constexpr (Index == 1) return (v.Y);
        else if constexpr (Index == 2) return (v.Z);
        else return (v.W);
    } else if constexpr (requires { v[0]; }) {
        return v[Index];
    } else {
        static_assert(
            requires { v.x(); }, "golf: a vector or quaternion needs members x or X, operator[], or x()");
        if constexpr (Index == 0) return v.x();
        else if constexpr (Index == 1) return v.y();
        else if constexpr (Index == 2) return v.z();
        else return v.w();
    }
}

template <Axis Way, class T> constexpr float along(const T &v) {
    return sign(Way) * static_cast<float>(part<index(Way)>(v));
}

template <Axis Way, class T> constexpr void setAlong(T &v, float value) {
    auto &scalar = part<index(Way)>(v);
    scalar = static_cast<std::remove_reference_t<decltype(scalar)>>(sign(Way) * value);
}

// Each conversion goes both ways: `toHost(...)` from the library's axes and feet, and `fromHost(...)` back. They round
// as golf.h's own do, and are inline so that what a host does not read costs nothing.
template <class HostFrame, class HostVec, class HostQuat> struct Space {
    using Frame = HostFrame;
    using Vec = HostVec;
    using Quat = HostQuat;

    static constexpr Axis right = Frame::right, downrange = Frame::downrange, up = Frame::up;
    static_assert((1 << index(right) | 1 << index(downrange) | 1 << index(up)) == 7, "golf: a frame needs three axes");

    // What a vector is multiplied by on its way to the host: a position, a velocity or an acceleration; a normal; and a
    // spin or the axis of a turn, which changes sign in a left-handed frame.
    static constexpr float length = Frame::unitsPerFoot, direction = 1;
    static constexpr float spin =
        sign(right) * sign(downrange) * sign(up) * ((index(right) + 1) % 3 == index(downrange) ? 1 : -1);

    static constexpr float toHost(float feet) { return feet * length; }
    static constexpr float fromHost(float units) { return units * (1 / length); }

    template <class T = Vec> static constexpr T toHost(const GolfVec3 &v, float kind = length) {
        T out{};
        setAlong<right>(out, v.x * kind), setAlong<downrange>(out, v.y * kind), setAlong<up>(out, v.z * kind);
        return out;
    }

    template <class T> static constexpr GolfVec3 fromHost(const T &v, float kind = length) {
        return {along<right>(v) * (1 / kind), along<downrange>(v) * (1 / kind), along<up>(v) * (1 / kind)};
    }

    // Sizes along the axes, which have no sign to change.
    static constexpr GolfVec3 sizeFromHost(const Vec &size) {
        const GolfVec3 v = fromHost(size);
        return {sign(right) * v.x, sign(downrange) * v.y, sign(up) * v.z};
    }

    static constexpr Quat rotationToHost(const GolfQuat &q) {
        Quat out = toHost<Quat>({q.x, q.y, q.z}, spin);
        part<3>(out) = q.w;
        return out;
    }

    static constexpr GolfQuat rotationFromHost(const Quat &q) {
        const GolfVec3 axis = fromHost(q, spin);
        return {axis.x, axis.y, axis.z, static_cast<float>(part<3>(q))};
    }

    // The host has a ball's centre, and the library its lowest point. The radius is in feet.
    static constexpr Vec centre(const GolfVec3 &lowest, float radius) {
        return toHost({lowest.x, lowest.y, lowest.z + radius});
    }

    static constexpr GolfVec3 lowestPoint(const Vec &centre, float radius) {
        const GolfVec3 v = fromHost(centre);
        return {v.x, v.y, v.z - radius};
    }

    // Some engines' types start uninitialised. They are not functions, since GCC 12 crashes on a call in a nested
    // default.
    static inline const Vec zero = toHost(GolfVec3{0, 0, 0});
    static inline const Quat noRotation = rotationToHost({0, 0, 0, 1});
};

}  // namespace impl
}  // namespace golf
