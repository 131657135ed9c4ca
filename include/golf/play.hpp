// Many balls on one clock, in a world that may change.
#pragma once

#include "events.hpp"
#include "world.hpp"

namespace golf::basic {

// Balls are numbered from 0 to 255. Each method is the `golf_play_` function of its name, which golf.h describes. A
// copy has the same unread events, and the same calls give it the same bits.
template <class S> class Play : public impl::Owner<GolfPlay, golf_play_clone, golf_play_free> {
public:
    // An empty one, to be assigned to.
    Play() = default;

    explicit Play(const World<S> &world) {
        if (impl::ok(golf_play_new(world.handle(), &handle_))) note(world);
    }

    // A play keeps the world as it last saw it, so call this after the world's edits.
    void setWorld(const World<S> &world) {
        if (impl::ok(golf_play_set_world(handle_, world.handle()))) note(world);
    }

    void advance(double seconds) { impl::ok(golf_play_advance(handle_, seconds)); }

    [[nodiscard]] double clock() const {
        double seconds = 0;
        impl::ok(golf_play_clock(handle_, &seconds));
        return seconds;
    }

    // A ball in play is struck where it is; any other, at the launch's start.
    void strike(uint32_t ball, const Launch<S> &launch) {
        const GolfLaunchData given = tee_.place(terrain_ ? terrain_->handle() : nullptr, launch);
        impl::ok(golf_play_strike(handle_, ball, &given));
    }

    void place(uint32_t ball, const Ball<S> &state) {
        const GolfBallState given = state.toC(tee_.radius);
        impl::ok(golf_play_place(handle_, ball, &given));
    }

    void remove(uint32_t ball) { impl::ok(golf_play_remove(handle_, ball)); }

    // Of all the balls, in order of time.
    [[nodiscard]] impl::Events<S, GolfPlay> events() noexcept { return {handle_, tee_.radius}; }

    [[nodiscard]] Ball<S> state(uint32_t ball) const {
        GolfBallState now;
        return impl::ok(golf_play_state(handle_, ball, &now)) ? Ball<S>::fromC(now, tee_.radius) : Ball<S>{};
    }

    [[nodiscard]] typename S::Quat orientation(uint32_t ball) const {
        GolfQuat turned;
        return impl::ok(golf_play_orientation(handle_, ball, &turned)) ? S::rotationToHost(turned) : S::noRotation;
    }

    [[nodiscard]] Summary<S> summary(uint32_t ball) const {
        GolfSummary soFar;
        return impl::ok(golf_play_summary(handle_, ball, &soFar)) ? Summary<S>::fromC(soFar, tee_.radius)
                                                                  : Summary<S>{};
    }

    [[nodiscard]] bool isMoving(uint32_t ball) const {
        GolfSummary soFar;
        return impl::ok(golf_play_summary(handle_, ball, &soFar)) && soFar.end == GOLF_END_NONE;
    }

private:
    void note(const World<S> &world) {
        tee_ = world.tee_;
        terrain_ = tee_.needsWorld() ? std::optional(world) : std::nullopt;
    }

    impl::Tee tee_;
    // For the height of uneven ground under a start.
    std::optional<World<S>> terrain_;
};

}  // namespace golf::basic
