// One stroke of one ball, frame by frame.
#pragma once

#include "events.hpp"
#include "world.hpp"

namespace golf::basic {

// It keeps the world as it was at the strike. Each method is the `golf_shot_` function of its name, which golf.h
// describes. A copy has the same unread events, and finishes with the same bits.
template <class S> class Shot : public impl::Owner<GolfShot, golf_shot_clone, golf_shot_free> {
public:
    // An empty one, to be assigned to.
    Shot() = default;

    Shot(const World<S> &world, const Launch<S> &launch) : radius_(world.tee_.radius) {
        const GolfLaunchData given = world.tee_.place(world.handle(), launch);
        impl::ok(golf_shot_new(world.handle(), &given, &handle_));
    }

    [[nodiscard]] static Shot fromState(const World<S> &world, const Ball<S> &ball) {
        Shot shot;
        shot.radius_ = world.tee_.radius;
        const GolfBallState given = ball.toC(shot.radius_);
        impl::ok(golf_shot_from_state(world.handle(), &given, &shot.handle_));
        return shot;
    }

    void advance(double seconds) { impl::ok(golf_shot_advance(handle_, seconds)); }
    // The same, but a frame counts for 0.25 s at most.
    void advanceFrame(double seconds) { impl::ok(golf_shot_advance_frame(handle_, seconds)); }

    [[nodiscard]] impl::Events<S, GolfShot> events() noexcept { return {handle_, radius_}; }

    [[nodiscard]] Ball<S> state() const {
        GolfBallState now;
        return impl::ok(golf_shot_state(handle_, &now)) ? Ball<S>::fromC(now, radius_) : Ball<S>{};
    }

    // How the ball has turned since the strike.
    [[nodiscard]] typename S::Quat orientation() const {
        GolfQuat turned;
        return impl::ok(golf_shot_orientation(handle_, &turned)) ? S::rotationToHost(turned) : S::noRotation;
    }

    [[nodiscard]] Summary<S> summary() const {
        GolfSummary soFar;
        return impl::ok(golf_shot_summary(handle_, &soFar)) ? Summary<S>::fromC(soFar, radius_) : Summary<S>{};
    }

    // False for an empty one.
    [[nodiscard]] bool isMoving() const {
        GolfSummary soFar;
        return handle_ && impl::ok(golf_shot_summary(handle_, &soFar)) && soFar.end == GOLF_END_NONE;
    }

private:
    float radius_ = 0;
};

}  // namespace golf::basic
