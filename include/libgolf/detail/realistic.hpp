// GOLF_PHYSICS_REALISTIC for the simulator, by a world and a shot.
#pragma once

#include <algorithm>

#include "../../golf.h"
#include "bridge.hpp"

namespace golf::detail {

// Lives for one call of a public method, like the bridge that its tables point to.
class RealisticShot {
public:
    RealisticShot() = default;
    RealisticShot(const RealisticShot &) = delete;
    RealisticShot &operator=(const RealisticShot &) = delete;
    ~RealisticShot() {
        golf_shot_free(shot_);
        golf_world_free(world_);
    }

    // Every model that the host gave is called, libgolf's built-ins too. dt is the step of a host's roll model.
    GolfStatus makeWorld(const Bridge &bridge, const Models &models, const AtmosphericData &atmos,
                         const BallProperties &ball, float gravity, float dt) {
        const GolfAtmosphericData weather = toC(atmos);
        const GolfBallProperties properties = toC(ball);
        const bool flat = models.isFlat();
        const GolfGroundSurface ground = flat ? models.flatGround() : GolfGroundSurface{};

        GolfStatus status = golf_world_new(GOLF_PHYSICS_REALISTIC, &world_);
        const auto set = [&](auto setter, auto value) {
            if (status == GOLF_OK) status = setter(world_, value);
        };
        set(golf_world_set_atmosphere, &weather);
        set(golf_world_set_ball, &properties);
        set(golf_world_set_gravity, gravity);
        set(golf_world_set_time_step, std::clamp(dt, 1e-5f, 10.0f));
        if (flat) set(golf_world_set_ground, &ground);
        if (!flat) set(golf_world_set_terrain, &bridge.terrain);
        if (models.aero) set(golf_world_set_aero_model, &bridge.aero);
        if (models.bounce) set(golf_world_set_bounce_model, &bridge.bounce);
        if (models.roll) set(golf_world_set_roll_model, &bridge.roll);
        if (models.integrator) set(golf_world_set_integrator, &bridge.integrator);
        return status;
    }

    GolfStatus start(const LaunchData &launch) noexcept {
        const GolfLaunchData given = toC(launch);
        return golf_shot_new(world_, &given, &shot_);
    }

    GolfStatus resume(const BallState &from) noexcept {
        const GolfBallState given = toC(from);
        return golf_shot_from_state(world_, &given, &shot_);
    }

    BallState state() const noexcept {
        GolfBallState now{};
        golf_shot_state(shot_, &now);
        return fromC(now);
    }

    // Brings `phase`, a GOLF_PHASE_ constant, up to date even if it fails. `end` is a GOLF_END_ constant.
    GolfStatus advance(float seconds, uint32_t &phase, uint32_t &end) noexcept {
        GolfStatus status = golf_shot_advance(shot_, static_cast<double>(seconds));
        for (GolfEvent event{}; golf_shot_next_event(shot_, &event) == GOLF_OK;) {
            if (event.kind == GOLF_EVENT_BOUNCE || event.kind == GOLF_EVENT_TAKEOFF) phase = GOLF_PHASE_BOUNCE;
            if (event.kind == GOLF_EVENT_ROLL) phase = GOLF_PHASE_ROLL;
        }
        GolfSummary summary{};
        if (status == GOLF_OK) status = golf_shot_summary(shot_, &summary);
        end = summary.end;
        if (end != GOLF_END_NONE && end != GOLF_END_TIME_LIMIT) phase = GOLF_PHASE_COMPLETE;
        return status;
    }

private:
    GolfWorld *world_ = nullptr;
    GolfShot *shot_ = nullptr;
};

}  // namespace golf::detail
