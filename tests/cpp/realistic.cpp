// FlightSimulator::useRealisticPhysics.
#include <bit>

#include "check.hpp"
#include "hosts.hpp"

namespace {

using std::make_shared;

constexpr GroundSurface RIGID(0, 0.5f, 0.5f, 0.1f, 1);
constexpr LaunchData DROP{0, 0, 0, 0, 0, 0, 0, 16};

FlightSimulator realistic(FlightSimulator simulator) {
    simulator.useRealisticPhysics();
    return simulator;
}

void agreesWithTheCInterface() {
    GolfWorld *world = nullptr;
    const GolfLaunchData launch{160, 11, 0, 3000, 0, 0, 0, 0};
    const GolfAtmosphericData weather{70, 0, 0, 0, 0, 50, 29.92f};
    GolfSummary summary{};
    GolfGroundSurface fairway{};
    CHECK(golf_world_new(GOLF_PHYSICS_REALISTIC, &world) == GOLF_OK &&
          golf_world_set_atmosphere(world, &weather) == GOLF_OK);
    CHECK(golf_simulate(world, &launch, &summary) == GOLF_OK &&
          golf_surface_preset(GOLF_SURFACE_FAIRWAY, &fairway) == GOLF_OK);
    golf_world_free(world);

    // Opting in starts the shot again, even once it is over.
    FlightSimulator simulator(DRIVE, MILD, std::bit_cast<GroundSurface>(fairway));
    simulator.run();
    simulator.useRealisticPhysics();
    CHECK(phaseOf(simulator) == "aerial" && simulator.getLandingResult().distance == 0);
    simulator.run();
    const BallState rest = simulator.getState();
    CHECK(phaseOf(simulator) == "complete" && rest.position[1] == summary.endPosition.y &&
          rest.currentTime == summary.totalTime);
    NEAR(simulator.getLandingResult().distance, summary.totalYd, 1e-4);

    for (const float dt : {0.001f, 1 / 30.0f, 50.0f, INF}) {
        simulator.useRealisticPhysics();
        const auto states = simulator.runAndGetTrajectory(dt);
        CHECK(same(states.back(), rest));
        CHECK(states.size() == (dt > 1 ? 2 : size_t(std::ceil(double(rest.currentTime) / dt)) + 1));
    }
    NEAR(played({DRIVE, MILD, GROUND}).position[1] / 3, 264.7, 0.05);
}

void dropOnAHostsModels() {
    // With g = 32 a drop of 16 ft takes 1 s. With e = 1/4 the next hop takes 1/2 s, and all of them 2/3 s.
    const auto terrain = make_shared<Plane>(RIGID, 0, 0);
    terrain->surface.height = 100;
    FlightSimulator simulator =
        realistic({DROP, {}, terrain, make_shared<Vacuum>(), make_shared<FixedBounce>(0.25f, 1), nullptr, {}, 32});
    CHECK(simulator.getState().position == Vector3D{0, 0, 116});
    const auto states = simulator.runAndGetTrajectory(0.125f);
    for (size_t i = 0; i <= 12; ++i) {
        const double t = 0.125 * double(i);
        CHECK(states.at(i).currentTime == t);
        NEAR(states.at(i).position[2] - 100, t <= 1 ? 16 - 16 * t * t : 8 * (t - 1) - 16 * (t - 1) * (t - 1), 1e-3);
    }
    NEAR(states.back().currentTime, 5.0 / 3, 0.05);
    NEAR(simulator.getLandingResult().zF, -16.0 / 3, 1e-4);
}

void rollModel() {
    const auto roll = make_shared<Restless>();
    const auto terrain = make_shared<FlatTerrain>(RIGID);
    FlightSimulator simulator = realistic({{3, 0, 0, 0, 0}, {}, terrain, nullptr, nullptr, roll});
    THROWS(std::runtime_error, "time limit", simulator.run(0.25f));
    CHECK(roll->last.terrain == terrain.get() && roll->last.dt == 0.25f && phaseOf(simulator) == "roll");
    roll->stop = true;
    simulator.run();
    CHECK(phaseOf(simulator) == "complete");
}

void timeLimit() {
    // An elastic drop is at its top every 2 s.
    FlightSimulator simulator =
        realistic({DROP, {}, GroundSurface(0, 1, 0.5f, 0.1f, 1), make_shared<Vacuum>(), nullptr, nullptr, {}, 32});
    for (const float time : {120.0f, 240.0f}) {
        THROWS(std::runtime_error, "time limit", simulator.run());
        CHECK(phaseOf(simulator) == "bounce" && simulator.getState().currentTime == time);
        NEAR(simulator.getState().position[2], 16, 16e-4);
    }
}

void refusals() {
    FlightSimulator hectopascals(DRIVE, {.pressure = 1013}, GROUND), fast({600, 11, 0, 0, 0}, {}, GROUND);
    THROWS(std::invalid_argument, "pressure", hectopascals.useRealisticPhysics());
    THROWS(std::invalid_argument, "ballSpeedMph", fast.useRealisticPhysics());

    const auto make = [] {
        return FlightSimulator(DRIVE, MILD, GROUND, nullptr, nullptr, nullptr, {}, G, make_shared<Midpoint>());
    };
    FlightSimulator stepped = make();
    THROWS(std::invalid_argument, "ntegrator", stepped.useRealisticPhysics());
    CHECK(same(played(std::move(stepped)), played(make())));

    THROWS(std::invalid_argument, "dt", realistic({DRIVE, MILD, GROUND}).run(0));
    THROWS(std::runtime_error, "too small", realistic({DRIVE, MILD, GROUND}).runAndGetTrajectory(1e-30f));
}

void failingModels() {
    struct Once : FixedBounce {
        mutable bool thrown = false;
        Once() : FixedBounce(0.25f, 1) {}
        BounceResult resolveBounce(const BounceState &s, const GroundSurface &g) const override {
            if (!std::exchange(thrown, true)) throw std::out_of_range("once");
            return FixedBounce::resolveBounce(s, g);
        }
    };
    FlightSimulator simulator =
        realistic({DROP, {}, RIGID, make_shared<Vacuum>(), make_shared<Once>(), nullptr, {}, 32});
    THROWS(std::out_of_range, "once", simulator.run());
    CHECK(phaseOf(simulator) == "aerial");
    simulator.run();
    NEAR(simulator.getState().currentTime, 5.0 / 3, 0.05);

    FlightSimulator unknown = realistic({DRIVE, MILD, GROUND, make_shared<Vacuum>(NOT_A_NUMBER)});
    THROWS(std::runtime_error, "computeSpinDecayTau", unknown.run());
}

}  // namespace

int main() {
    agreesWithTheCInterface();
    dropOnAHostsModels();
    rollModel();
    timeLimit();
    refusals();
    failingModels();
    return finish();
}
