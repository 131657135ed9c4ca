#pragma once

#include <cmath>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "../../golf.h"
#include "realistic.hpp"
#include "stepper.hpp"

// One shot, from the launch to rest. A null model means the built-in one.
class FlightSimulator {
public:
    FlightSimulator(const LaunchData &launch, const AtmosphericData &atmos, const GroundSurface &ground,
                    std::shared_ptr<const AerodynamicModel> aero = nullptr,
                    std::shared_ptr<const BounceModel> bounce = nullptr,
                    std::shared_ptr<const RollModel> roll = nullptr, const BallProperties &ball = {},
                    float gravity = physics_constants::GRAVITY_FT_PER_S2,
                    std::shared_ptr<const Integrator> integrator = nullptr)
        : FlightSimulator(golf::detail::Models{std::make_shared<FlatTerrain>(ground), std::move(aero),
                                               std::move(bounce), std::move(roll), std::move(integrator), true},
                          gravity, launch, atmos, ball) {}

    // Throws std::invalid_argument for a null terrain.
    FlightSimulator(const LaunchData &launch, const AtmosphericData &atmos,
                    std::shared_ptr<const TerrainInterface> terrain,
                    std::shared_ptr<const AerodynamicModel> aero = nullptr,
                    std::shared_ptr<const BounceModel> bounce = nullptr,
                    std::shared_ptr<const RollModel> roll = nullptr, const BallProperties &ball = {},
                    float gravity = physics_constants::GRAVITY_FT_PER_S2,
                    std::shared_ptr<const Integrator> integrator = nullptr)
        : FlightSimulator(golf::detail::Models{std::move(terrain), std::move(aero), std::move(bounce), std::move(roll),
                                               std::move(integrator), false},
                          gravity, launch, atmos, ball) {}

    FlightSimulator(FlightSimulator &&) = default;
    FlightSimulator &operator=(FlightSimulator &&) = default;

    // Not in libgolf. Puts the ball back at its launch, to be played by GOLF_PHYSICS_REALISTIC; a null model then means
    // that physics' own. Throws std::invalid_argument, and changes nothing, for an integrator or impossible input.
    void useRealisticPhysics() {
        golf::detail::Bridge bridge(stepper_.models());
        golf::detail::RealisticShot shot;
        GolfStatus status = makeWorld(shot, bridge, physics_constants::SIMULATION_TIME_STEP);
        if (status == GOLF_OK) status = shot.start(launch_);
        bridge.rethrow();
        if (status == GOLF_ERROR_INVALID || status == GOLF_ERROR_UNSUPPORTED) {
            golf::detail::throwOrAbort<std::invalid_argument>(golf_last_error());
        }
        startFailure_ = status == GOLF_OK ? "" : golf_last_error();
        state_ = status == GOLF_OK ? shot.state() : launchState(start_);
        start_ = state_.position;
        phase_ = golf::detail::newPhase(GOLF_PHASE_AERIAL);
        realistic_ = true;
    }

    // Plays until the ball rests. Throws std::invalid_argument unless dt is positive, and std::runtime_error if a model
    // returns a number that is not finite, or after 120 s. The completed steps are kept, and the next call goes on.
    void run(float dt = physics_constants::SIMULATION_TIME_STEP) { play(dt, nullptr); }

    // The same, giving the state before every step and then the final one.
    std::vector<BallState> runAndGetTrajectory(float dt = physics_constants::SIMULATION_TIME_STEP) {
        std::vector<BallState> trajectory;
        play(dt, &trajectory);
        trajectory.push_back(state_);
        return trajectory;
    }

    // The reference stays valid, and is current after each run.
    const BallState &getState() const noexcept { return state_; }

    const ShotPhysicsContext &getPhysicsVariables() const noexcept { return context_; }

    // "aerial", "bounce", "roll" or "complete".
    const char *getCurrentPhaseName() const noexcept {
        switch (phase_.kind) {
            case GOLF_PHASE_AERIAL: return "aerial";
            case GOLF_PHASE_BOUNCE: return "bounce";
            case GOLF_PHASE_ROLL: return "roll";
            default: return "complete";
        }
    }

    // Of the ball as it now stands.
    LandingResult getLandingResult() const {
        constexpr float yard = physics_constants::YARDS_TO_FEET;
        Vector3D moved = state_.position - start_;
        if constexpr (golf::detail::IS_4_7) moved[2] = state_.position[2] - groundUnder(state_.position);
        const float bearing = std::atan2(moved[0], moved[1]) / physics_constants::DEG_TO_RAD;
        const float distance = math_utils::getDistanceInYards(moved);
        return {moved[0] / yard, moved[1] / yard, moved[2] / yard, state_.currentTime, bearing, distance};
    }

private:
    // gravity comes second so that no host's arguments can match this constructor.
    FlightSimulator(golf::detail::Models models, float gravity, const LaunchData &launch, const AtmosphericData &atmos,
                    const BallProperties &ball)
        : launch_(launch),
          atmos_(atmos),
          ball_(ball),
          context_(launch, atmos, ball),
          stepper_(std::move(models), context_, atmos, ball, gravity),
          start_{launch.startX, launch.startY, launch.startZ} {
        if constexpr (golf::detail::IS_4_7) start_[2] += groundUnder(start_);
        state_ = launchState(start_);
        golf::detail::Bridge bridge(stepper_.models());
        if (stepper_.call(bridge, golf_phase_initialize, phase_, state_) != GOLF_OK) {
            bridge.rethrow();
            startFailure_ = golf_last_error();
        }
    }

    BallState launchState(const Vector3D &at) const noexcept {
        return {at, context_.getV0Vector(), {}, 0.0f, context_.getW()};
    }

    float groundUnder(const Vector3D &at) const {
        const auto &terrain = stepper_.models().terrain;
        return terrain ? terrain->getHeight(at[0], at[1]) : 0.0f;
    }

    GolfStatus makeWorld(golf::detail::RealisticShot &shot, const golf::detail::Bridge &bridge, float dt) const {
        return shot.makeWorld(bridge, stepper_.models(), atmos_, ball_, stepper_.gravity(), dt);
    }

    // The steps in the time limit. At 2³¹ of them, a float's clock would stop within the first two seconds.
    static uint32_t stepLimit(float dt) {
        const float steps = physics_constants::MAX_SIMULATION_TIME / dt;
        if (!(steps < 2147483648.0f))
            golf::detail::throwOrAbort<std::runtime_error>("dt is too small; expected 5.6e-8 s or more");
        return static_cast<uint32_t>(steps);
    }

    void play(float dt, std::vector<BallState> *trajectory) {
        if (!(dt > 0.0f)) golf::detail::throwOrAbort<std::invalid_argument>("dt must be positive");
        if (phase_.kind == GOLF_PHASE_COMPLETE) return;
        if (!startFailure_.empty()) golf::detail::throwOrAbort<std::runtime_error>(startFailure_.c_str());
        const uint32_t limit = stepLimit(dt);
        golf::detail::Bridge bridge(stepper_.models());
        if (realistic_) {
            playRealistic(bridge, dt, trajectory);
        } else if (trajectory) {
            std::array<BallState, 128> states;
            trajectory->reserve(limit < 1024 ? limit + 1 : 1024);  // a drive's ten seconds at the usual dt
            for (uint32_t left = limit; left > 0 && phase_.kind != GOLF_PHASE_COMPLETE; left -= phase_.steps) {
                phase_.steps = 0;
                const uint32_t room = left < states.size() ? left : static_cast<uint32_t>(states.size());
                bridge.throwIfFailed(stepper_.call(bridge, golf_phase_record, phase_, state_, dt, room, golf::detail::asC(states.data())));
                trajectory->insert(trajectory->end(), states.begin(), states.begin() + phase_.steps);
            }
        } else {
            bridge.throwIfFailed(stepper_.call(bridge, golf_phase_run, phase_, state_, dt, limit));
        }
        if (phase_.kind != GOLF_PHASE_COMPLETE) {
            golf::detail::throwOrAbort<std::runtime_error>("the ball did not come to rest within the time limit of 120 s");
        }
    }

    void playRealistic(const golf::detail::Bridge &bridge, float dt, std::vector<BallState> *trajectory) {
        golf::detail::RealisticShot shot;
        bridge.throwIfFailed(makeWorld(shot, bridge, dt));
        bridge.throwIfFailed(state_.currentTime > 0.0f ? shot.resume(state_) : shot.start(launch_));
        constexpr float whole = physics_constants::MAX_SIMULATION_TIME;
        for (uint32_t end = GOLF_END_NONE; end == GOLF_END_NONE;) {
            if (trajectory) trajectory->push_back(state_);
            const GolfStatus status = shot.advance(trajectory && dt < whole ? dt : whole, phase_.kind, end);
            state_ = shot.state();
            bridge.throwIfFailed(status);
        }
    }

    LaunchData launch_;
    AtmosphericData atmos_;
    BallProperties ball_;
    ShotPhysicsContext context_;
    golf::detail::Stepper stepper_;
    Vector3D start_;
    BallState state_;
    GolfPhase phase_ = golf::detail::newPhase(GOLF_PHASE_AERIAL);
    // Why the shot could not start. It waits for run, since hosts construct the simulator outside their try.
    std::string startFailure_;
    bool realistic_ = false;
};
