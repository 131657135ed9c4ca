// From a ball's centre to the start of a GolfLaunchData, whose height counts from the terrain.
#pragma once

#include <cfloat>
#include <cmath>
#include <optional>

#include "launch.hpp"

namespace golf::impl {

// What must be known of a world for that, in feet.
struct Tee {
    float radius = 0;
    // Whether `startZ` is a plain z: with no terrain, and in the physics of libgolf 4.6.
    bool isAbsolute = false;
    // The height of flat ground.
    std::optional<float> level = 0.0f;

    bool needsWorld() const noexcept { return !isAbsolute && !level; }

    float startZ(const GolfWorld *world, const GolfVec3 &lowest) const {
        if (isAbsolute || !std::isfinite(lowest.z)) return lowest.z;
        float ground = level.value_or(lowest.z);
        // A start that a probe cannot take, the launch will refuse or end off the map.
        if (GolfLie lie; !level && golf_world_probe(world, &lowest, &lie) == GOLF_OK)
            ground = lie.position.z - lie.startZ;
        // A ball that lay on the ground must not be lifted off it by rounding, on its way to the host's units and back.
        const float rounding = 1e-4f + 8 * FLT_EPSILON * std::abs(ground);
        return lowest.z - ground > rounding ? lowest.z - ground : 0;
    }

    // The last start that was worked out. Rows of a batch often share one, which then needs only one probe.
    struct Memo {
        std::optional<GolfVec3> lowest;
        float startZ = 0;
    };

    template <class S> GolfLaunchData place(const GolfWorld *world, const basic::Launch<S> &launch, Memo &last) const {
        GolfLaunchData placed = launch.toC();
        if (!launch.start) return placed;
        const GolfVec3 at = S::lowestPoint(*launch.start, radius);
        if (!last.lowest || last.lowest->x != at.x || last.lowest->y != at.y || last.lowest->z != at.z) {
            last = {at, startZ(world, at)};
        }
        placed.startX = at.x, placed.startY = at.y, placed.startZ = last.startZ;
        return placed;
    }

    template <class S> GolfLaunchData place(const GolfWorld *world, const basic::Launch<S> &launch) const {
        Memo nothing;
        return place(world, launch, nothing);
    }
};

}  // namespace golf::impl
