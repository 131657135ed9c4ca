// FlightSimulator: its getters, limits and moves, and a host's models inside it.
#include "check.hpp"
#include "hosts.hpp"

namespace {

using std::make_shared;

void getters() {
    FlightSimulator simulator({160, 11, 20, 3000, 0, 30, -60, 9}, MILD, GROUND);
    const FlightSimulator &view = simulator;
    const BallState &state = view.getState();
    CHECK(phaseOf(view) == "aerial" && state.position == Vector3D{30, -60, 9} && state.currentTime == 0);
    CHECK(state.velocity == view.getPhysicsVariables().getV0Vector() &&
          state.spinVector == view.getPhysicsVariables().getW());
    const LandingResult before = view.getLandingResult();
    CHECK(before.distance == 0 && before.zF == 0 && before.timeOfFlight == 0 && before.bearing == 0);

    simulator.run();
    const LandingResult rest = view.getLandingResult();
    CHECK(phaseOf(view) == "complete" && &state == &view.getState() && state.position[2] == 0);
    NEAR(rest.xF, (state.position[0] - 30) / 3, 1e-4);
    NEAR(rest.yF, (state.position[1] + 60) / 3, 1e-4);
    NEAR(rest.distance, std::hypot(rest.xF, rest.yF), 1e-4);
    NEAR(rest.bearing, 20, 0.01);
    CHECK(rest.zF == -3 && rest.timeOfFlight == state.currentTime);

    const BallState last = state;
    simulator.run(1e-30f);
    const auto again = simulator.runAndGetTrajectory();
    CHECK(again.size() == 1 && same(again[0], last));
    THROWS(std::invalid_argument, "dt", simulator.run(0));
}

void arguments() {
    THROWS(std::invalid_argument, "terrain", FlightSimulator(DRIVE, {}, nullptr));
    FlightSimulator simulator(DRIVE, MILD, {0, 0.4f, 0.5f, 0.2f, 0.8f});
    for (const float dt : {0.0f, -0.01f, -INF, NOT_A_NUMBER}) {
        THROWS(std::invalid_argument, "dt", simulator.run(dt));
        THROWS(std::invalid_argument, "dt", simulator.runAndGetTrajectory(dt));
    }
    for (const float dt : {5e-8f, 1e-30f, std::numeric_limits<float>::denorm_min()}) {
        THROWS(std::runtime_error, "too small", simulator.run(dt));
        THROWS(std::runtime_error, "too small", simulator.runAndGetTrajectory(dt));
    }
    for (const float dt : {121.0f, 1e30f, INF}) THROWS(std::runtime_error, "time limit", simulator.run(dt));
    CHECK(simulator.getState().currentTime == 0);
    simulator.run();
    NEAR(simulator.getLandingResult().distance, 264.7, 0.05);

    // A still ball takes one step in each phase, however short.
    CHECK(FlightSimulator({0, 0, 0, 0, 0}, {}, GROUND).runAndGetTrajectory(1e-7f).size() == 4);

    FlightSimulator unknown({NOT_A_NUMBER, 11, 0, 0, 0}, {}, GROUND),
        hosted({NOT_A_NUMBER, 11, 0, 0, 0}, {}, GROUND, make_shared<Vacuum>());
    THROWS(std::runtime_error, "", unknown.run());
    THROWS(std::runtime_error, "", hosted.run());
}

void timeLimit() {
    // With no air and no gravity, a ball goes straight on for ever.
    FlightSimulator drifting({60, 0, 0, 3000, 0, 0, 0, 1}, {}, GROUND, make_shared<Vacuum>(), nullptr, nullptr, {}, 0);
    THROWS(std::runtime_error, "time limit", drifting.run(0.5f));
    CHECK(phaseOf(drifting) == "aerial" && drifting.getState().currentTime == 120);
    THROWS(std::runtime_error, "time limit", drifting.runAndGetTrajectory(7));
    CHECK(drifting.getState().currentTime == 120 + 17 * 7);
    NEAR(drifting.getLandingResult().distance, 88.0 * 239 / 3, 0.01);
    CHECK(drifting.getState().spinVector == drifting.getPhysicsVariables().getW());

    FlightSimulator elastic({0, 0, 0, 0, 0, 0, 0, 10}, {}, GROUND, make_shared<Vacuum>(),
                            make_shared<FixedBounce>(1, 1));
    THROWS(std::runtime_error, "time limit", elastic.run());
    CHECK(phaseOf(elastic) == "bounce");

    // A still ball leaves two steps of 240 to the other phases.
    const auto roll = make_shared<Restless>();
    FlightSimulator rolling({0, 0, 0, 0, 0}, {}, GROUND, make_shared<Vacuum>(), nullptr, roll, {}, 0);
    THROWS(std::runtime_error, "time limit", rolling.run(0.5f));
    CHECK(phaseOf(rolling) == "roll" && roll->calls == 238);
    roll->stop = true;
    rolling.run(120);
    CHECK(phaseOf(rolling) == "complete" && roll->calls == 239 && roll->last.dt == 120);
}

struct Airless : DefaultAerodynamicModel {
    mutable AerodynamicState last{};
    Vector3D computeAcceleration(const AerodynamicState &s) const override {
        last = s;
        return {};
    }
};

struct Deadened : DefaultBounceModel {
    BounceResult resolveBounce(const BounceState &, const GroundSurface &) const override { return {}; }
};

struct Teleporting : DefaultRollModel {
    RollResult step(const RollState &, const GroundSurface &) const override { return {{3, 6, 9}, {}, {}, true}; }
};

struct Sunken : FlatTerrain {
    using FlatTerrain::FlatTerrain;
    float getHeight(float, float) const override { return -12; }
};

void overrides() {
    // At 88 ft/s and 45°, a ball carries v²/g, and the step that lands it is 0.62 ft long.
    const auto airless = make_shared<Airless>();
    const AtmosphericData windy{86, 0, 15, 90, 0, 40, 30};
    FlightSimulator thrown({60, 45, 0, 0, 0}, windy, GROUND, airless, make_shared<Deadened>(), nullptr, {1.5f, 6});
    const ShotPhysicsContext &context = thrown.getPhysicsVariables();
    const AerodynamicState seen = airless->last;
    CHECK(seen.velocity == context.getV0Vector() && seen.c0 == context.getC0() && seen.re100 == context.getRe100());
    CHECK(seen.airDensityKgPerM3 == context.getRhoMetric() && seen.airViscosity == context.getAirViscosity());
    NEAR(seen.windVelocity, {22, 0, 0}, 1e-5);
    NEAR((Vector3D{seen.tempKelvin, seen.pressureMmHg, seen.relHumidity}), {303.15f, 762, 40}, 1e-4);
    NEAR(seen.ballRadius, 0.07957747, 1e-8);
    thrown.run();
    NEAR(thrown.getState().position[1], 88 * 88 / G + 0.31, 0.32);

    CHECK(played({DRIVE, MILD, GROUND, nullptr, nullptr, make_shared<Teleporting>()}).position == Vector3D{3, 6, 0});
    CHECK(played({DRIVE, MILD, make_shared<Sunken>(GROUND)}).position[2] == -12);

    const auto timed = make_shared<TimedIntegrator>();
    const BallState plain = played({DRIVE, MILD, GROUND});
    CHECK(same(played({DRIVE, MILD, GROUND, nullptr, nullptr, nullptr, {}, G, timed}), plain));
    CHECK(timed->times.at(0) == 0.01f);

    CHECK(same(played({DRIVE,
                       MILD,
                       flat(),
                       make_shared<DefaultAerodynamicModel>(),
                       make_shared<DefaultBounceModel>(),
                       make_shared<DefaultRollModel>(),
                       {},
                       G,
                       make_shared<DefaultIntegrator>()}),
               plain));
}

void terrainOfTheRollModel() {
    const auto roll = make_shared<Restless>();
    roll->stop = true;
    for (const auto &terrain :
         std::vector<std::shared_ptr<TerrainInterface>>{flat(), make_shared<Plane>(GROUND, 0, 0.01f)}) {
        played({DRIVE, MILD, terrain, nullptr, nullptr, roll});
        CHECK(roll->last.terrain == terrain.get());
    }
    FlightSimulator simulator(DRIVE, MILD, GroundSurface(-2, 0.4f, 0.5f, 0.2f, 0.8f), nullptr, nullptr, roll);
    simulator.run();
    CHECK(roll->last.terrain->getHeight(1, 2) == -2);
    NEAR(roll->last.ballRadius, RADIUS, 1e-8);
}

void moves() {
    const auto make = [] {
        return std::make_unique<FlightSimulator>(DRIVE, MILD, make_shared<Plane>(GROUND, 0, 0), nullptr,
                                                 make_shared<FixedBounce>());
    };
    auto first = make();
    FlightSimulator constructed(std::move(*first)), assigned({1, 1, 0, 0, 0}, {}, GROUND);
    first = make();
    assigned = std::move(*first);
    first.reset();
    for (FlightSimulator *simulator : {&constructed, &assigned}) {
        simulator->run();
        NEAR(simulator->getLandingResult().distance, 280.3, 0.05);
    }

    const auto terrain = flat();
    FlightSimulator simulator(DRIVE, MILD, terrain);
    *terrain = std::move(*flat(-5));
    CHECK(played(std::move(simulator)).position[2] == -5);
    CHECK(terrain.use_count() == 1);
}

// Not a std::exception, so only an unchanged one can be caught.
struct Foreign {
    int method;
};

enum Method { ACCELERATION, TAU, BOUNCE, ROLL, STEP, HEIGHT, NORMAL, SURFACE, METHODS, NONE = METHODS };

// Every interface at once. One method fails, by throwing or by returning NaN; the rest are as the built-ins.
struct Faulty : DefaultAerodynamicModel, DefaultBounceModel, DefaultRollModel, Midpoint, FlatTerrain {
    int failing = NONE;
    bool throwing = true;
    mutable int failed = 0;
    mutable GroundSurface surface;

    Faulty() : FlatTerrain(GROUND) {}

    float factor(Method method) const {
        if (method != failing) return 1;
        ++failed;
        if (throwing) throw Foreign{method};
        return NOT_A_NUMBER;
    }
    Vector3D computeAcceleration(const AerodynamicState &s) const override {
        return DefaultAerodynamicModel::computeAcceleration(s) * factor(ACCELERATION);
    }
    float computeSpinDecayTau(const AerodynamicState &s) const override {
        return DefaultAerodynamicModel::computeSpinDecayTau(s) * factor(TAU);
    }
    BounceResult resolveBounce(const BounceState &s, const GroundSurface &g) const override {
        BounceResult result = DefaultBounceModel::resolveBounce(s, g);
        result.newVelocity *= factor(BOUNCE);
        return result;
    }
    RollResult step(const RollState &s, const GroundSurface &g) const override {
        RollResult result = DefaultRollModel::step(s, g);
        result.newPosition *= factor(ROLL);
        return result;
    }
    void step(BallState &s, float dt, const AccelerationField &field) const override {
        Midpoint::step(s, dt, field);
        s.velocity *= factor(STEP);
    }
    float getHeight(float, float) const override { return 0 * factor(HEIGHT); }
    Vector3D getNormal(float, float) const override { return UP * factor(NORMAL); }
    const GroundSurface &getSurfaceProperties(float, float) const override {
        surface.restitution = 0.4f * factor(SURFACE);
        return surface;
    }
};

FlightSimulator on(const std::shared_ptr<Faulty> &host) { return {DRIVE, MILD, host, host, host, host, {}, G, host}; }

template <class Work>
int methodThatThrew(const Work &work) {
    try {
        work();
    } catch (const Foreign &foreign) {
        return foreign.method;
    }
    return NONE;
}

void exceptions() {
    const BallState sound = played(on(make_shared<Faulty>()));
    for (int method = 0; method < METHODS; ++method) {
        const auto host = make_shared<Faulty>();
        FlightSimulator simulator = on(host);
        host->failing = method;
        CHECK(methodThatThrew([&] { simulator.run(); }) == method && host->failed == 1);
        CHECK(methodThatThrew([&] { simulator.runAndGetTrajectory(); }) == method);
        CHECK(methodThatThrew([&] { on(host); }) == (method <= TAU ? method : NONE));

        host->throwing = false;
        THROWS(std::runtime_error, "is nan", simulator.run());
        FlightSimulator late = on(host);
        THROWS(std::runtime_error, "is nan", late.run());
        THROWS(std::invalid_argument, "dt", late.run(0));

        // A failed step leaves no mark.
        host->failing = NONE;
        simulator.run();
        CHECK(same(simulator.getState(), sound));
    }
}

void exceptionInsideAnIntegrator() {
    struct Catching : Midpoint {
        mutable int caught = NONE;
        void step(BallState &s, float dt, const AccelerationField &field) const override {
            caught = methodThatThrew([&] { Midpoint::step(s, dt, field); });
        }
    };
    const auto host = make_shared<Faulty>();
    const auto catching = make_shared<Catching>();
    FlightSimulator simulator(DRIVE, MILD, GROUND, host, nullptr, nullptr, {}, G, catching);
    host->failing = ACCELERATION;
    CHECK(methodThatThrew([&] { simulator.run(); }) == ACCELERATION && catching->caught == ACCELERATION);
}

}  // namespace

int main() {
    getters();
    arguments();
    timeLimit();
    overrides();
    terrainOfTheRollModel();
    moves();
    exceptions();
    exceptionInsideAnIntegrator();
    return finish();
}
