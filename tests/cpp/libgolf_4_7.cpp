// What GOLF_LIBGOLF_4_7 changes. There are no recorded outputs, so each value is worked out by hand.
#include "check.hpp"
#include "hosts.hpp"

namespace {

using std::make_shared;

void version() {
    static_assert(GOLF_VERSION_MAJOR == 4 && GOLF_VERSION_MINOR == 7 && GOLF_VERSION_PATCH == 0);
    static_assert(golf::Version::MAJOR == 4 && golf::Version::MINOR == 7 && golf::Version::PATCH == 0);
    CHECK(std::string(GOLF_VERSION_STRING) == "4.7.0" && std::string(golf::Version::STRING) == "4.7.0");
}

void heightsCountFromTheGround() {
    FlightSimulator simulator({160, 11, 0, 3000, 0, 0, 64, 3}, MILD, make_shared<Plane>(GROUND, 0, 0.0625f));
    CHECK(simulator.getState().position == Vector3D{0, 64, 7} && simulator.getLandingResult().zF == 1);
    simulator.run();
    CHECK(simulator.getState().position[2] > 7 && simulator.getLandingResult().zF == 0);

    FlightSimulator raised(DRIVE, MILD, flat(100));
    raised.run();
    NEAR(raised.getLandingResult().distance, 264.7, 0.05);
}

void rolling() {
    // A slope of 3 in 4, falling toward +y. The part of gravity in its plane is g · (0, 0.48, −0.36).
    const Vector3D normal{0, 0.6f, 0.8f}, at{1, 2, 3}, spin{9, 0, 0};
    const GroundSurface grippy(0, 0.4f, 0.8f, 0.2f, 0.8f);
    const DefaultRollModel model;

    const RollResult held = model.step({at, {0, 0.05f, 0}, spin, normal, RADIUS, 0.01f}, grippy);
    CHECK(held.atRest && held.newPosition == at && held.newVelocity == Vector3D{} && held.newSpinVector == spin);

    // It is slower than 0.1 ft/s, but gaining, so not at rest.
    const RollResult starting = model.step({at, {}, spin, normal, RADIUS, 0.005f}, GROUND);
    NEAR(starting.newVelocity, {0, G * (0.48f - 0.2f * 0.8f) * 0.005f, 0}, 1e-6);
    CHECK(!starting.atRest);

    RollPhase phase(make_shared<Plane>(GROUND, 0, -0.75f));
    BallState state;
    phase.calculateStep(state, 0.005f);
    NEAR(state.velocity, starting.newVelocity, 1e-6);
    CHECK(!phase.isPhaseComplete(state));
}

void integratorSeesTheStartOfTheStep() {
    const auto timed = make_shared<TimedIntegrator>();
    const auto states =
        FlightSimulator(DRIVE, MILD, GROUND, nullptr, nullptr, nullptr, {}, G, timed).runAndGetTrajectory();
    CHECK(timed->times.at(0) == 0 && timed->times.at(1) == 0.01f && states.at(2).currentTime == 0.02f);
}

}  // namespace

int main() {
    version();
    heightsCountFromTheGround();
    rolling();
    integratorSeesTheStartOfTheStep();
    return finish();
}
