// What the caddie is asked, and what it answers.
#pragma once

#include "launch.hpp"

namespace golf::basic {

// See GolfAimOptions. Each limit may be 0.
template <class S> struct Target {
    Goal goal = Goal::Rest;
    // Its height is ignored. For Goal::Hole it only picks the nearest cup.
    typename S::Vec position = S::zero;
    float maxSpeedMph = 0;
    // How far a putt would run on if there were no cup.
    float pastCup = 0;
    // The largest miss that reaches the target; 0 means 0.5 ft.
    float tolerance = 0;
    uint32_t maxTrials = 0;

    GolfAimOptions toC() const {
        const GolfVec3 at = S::fromHost(position);
        return {impl::number(goal), at.x, at.y, maxSpeedMph, S::fromHost(pastCup), S::fromHost(tolerance), maxTrials};
    }
};

template <class S> struct Aim {
    // If not, the rest is the best attempt.
    bool reaches;
    Launch<S> launch;
    float miss;
};

// See GolfAdvice.
template <class S> struct Advice {
    // If not, the rest is the best attempt that stays in play.
    bool reaches;
    // An index into the bag.
    uint32_t club;
    Swing<S> swing;
    Launch<S> launch;
    float miss;
    float playsLikeYd;
};

}  // namespace golf::basic

namespace golf::impl {

// A target that is out of reach is an answer, and no error.
inline bool reaches(GolfStatus status) { return status != GOLF_ERROR_UNREACHABLE && ok(status); }

}  // namespace golf::impl
