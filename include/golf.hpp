// golf-physics for C++20: header-only, over golf.h. docs/cpp.md is its manual.
//
//     using Golf = golf::For<golf::Unreal, FVector, FQuat>;
//     Golf::World world;
//     FVector rest = world.simulate({.ballSpeedMph = 167, .launchAngleDeg = 11, .backspinRpm = 2700}).endPosition;
#pragma once

#include "golf.h"
#include "golf/play.hpp"
#include "golf/shot.hpp"
#include "golf/space.hpp"
#include "golf/world.hpp"

namespace golf {

// Every type that has a length or a direction, in a host's frame and with its own vectors and quaternions. Their parts
// may be floats or doubles, and may be spelt x, X, [0] or x().
template <class Frame, class HostVec = Vec3, class HostQuat = Quat> class For {
    using S = impl::Space<Frame, HostVec, HostQuat>;

public:
    using World = basic::World<S>;
    using Shot = basic::Shot<S>;
    using Play = basic::Play<S>;

    using Launch = basic::Launch<S>;
    using Swing = basic::Swing<S>;
    using Club = basic::Club<S>;
    using Target = basic::Target<S>;
    using Aim = basic::Aim<S>;
    using Advice = basic::Advice<S>;

    using Ball = basic::Ball<S>;
    using Summary = basic::Summary<S>;
    using Event = basic::Event<S>;
    using Lie = basic::Lie<S>;

    using HeightMap = basic::HeightMap<S>;
    using MaterialMap = basic::MaterialMap<S>;
    using Shape = basic::Shape<S>;
    using Object = basic::Object<S>;
    using Motion = basic::Motion<S>;
    using Pose = basic::Pose<S>;
    using Key = basic::Key<S>;
    using Effect = basic::Effect<S>;
    using Cup = basic::Cup<S>;
    using Triangle = basic::Triangle<S>;

    using Impact = basic::Impact<S>;
    using Rebound = basic::Rebound<S>;
    using Flight = basic::Flight<S>;
    using Rolling = basic::Rolling<S>;
    using Hit = basic::Hit<S>;
};

// Whether the library that was loaded has all that this header calls.
inline bool isLibraryRecentEnough() noexcept { return golf_version() >= GOLF_API_VERSION; }

}  // namespace golf
