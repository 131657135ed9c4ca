// The phases, driven by hand.
#include <bit>

#include "check.hpp"
#include "hosts.hpp"

namespace {

using std::make_shared;

void nullTerrain() {
    ShotPhysicsContext context(DRIVE, MILD);
    THROWS(std::invalid_argument, "terrain", AerialPhase(context, DRIVE, MILD, nullptr));
    THROWS(std::invalid_argument, "terrain", BouncePhase(context, DRIVE, MILD, nullptr));
    THROWS(std::invalid_argument, "terrain", RollPhase(nullptr));
}

// Each phase is moved, and outlives its context.
std::vector<std::unique_ptr<FlightPhase>> movedPhases(const AtmosphericData &weather, BallState &state) {
    ShotPhysicsContext context(DRIVE, weather);
    const auto slope = make_shared<Plane>(GROUND, 0.01f, -0.02f);
    AerialPhase aerial(context, DRIVE, weather, slope, nullptr, {}, 30, make_shared<Midpoint>());
    BouncePhase bounce(context, DRIVE, weather, slope, nullptr, make_shared<FixedBounce>(), {}, 30,
                       make_shared<Midpoint>());
    RollPhase roll(flat());
    roll = RollPhase(slope);
    state.velocity = context.getV0Vector();
    aerial.initialize(state);

    std::vector<std::unique_ptr<FlightPhase>> phases;
    phases.push_back(std::make_unique<AerialPhase>(std::move(aerial)));
    phases.push_back(std::make_unique<BouncePhase>(std::move(bounce)));
    phases.push_back(std::make_unique<RollPhase>(std::move(roll)));
    return phases;
}

void wholeShot() {
    const AtmosphericData windy{70, 0, 8, 120, 10, 50, 29.92f};
    const auto expected = FlightSimulator(DRIVE, windy, make_shared<Plane>(GROUND, 0.01f, -0.02f), nullptr,
                                          make_shared<FixedBounce>(), nullptr, {}, 30, make_shared<Midpoint>())
                              .runAndGetTrajectory();
    BallState state;
    const auto phases = movedPhases(windy, state);
    size_t step = 0;
    for (const auto &phase : phases) {
        do {
            if (!CHECK(same(state, expected.at(step++)))) return;
            phase->calculateStep(state, 0.01f);
        } while (!phase->isPhaseComplete(state));
    }
    CHECK(step + 1 == expected.size() && same(state, expected.back()));
}

void aerialGetters() {
    const AtmosphericData tailwind{.vWind = 15, .hWind = 10};
    ShotPhysicsContext context(DRIVE, tailwind);
    AerialPhase aerial(context, DRIVE, tailwind, flat());
    const AerialPhase &view = aerial;
    CHECK(view.getV() == 0 && view.getVMph() == 0 && view.getTau() == 0 && view.getVw() == 0 && view.getVwMph() == 0);

    BallState state({0, 0, 10}, {0, 88, 0}, {}, 0);
    aerial.initialize(state);
    CHECK(state.spinVector == context.getW());
    NEAR((Vector3D{view.getV(), view.getVw(), view.getTau()}), {88, 66, RADIUS / (0.00002f * 88)}, 1e-4);
    NEAR((Vector3D{view.getVMph(), view.getVwMph(), 0}), {60, 45, 0}, 1e-4);

    state = {{0, 0, 9}, {0, 88, 0}, {}, 0, UP};
    aerial.initialize(state);
    CHECK(state.spinVector == UP && view.getVw() == 88);

    state.velocity = {};
    aerial.initialize(state);
    NEAR(view.getTau(), 1e6, 0.1);
    CHECK(state.acceleration == UP * -G);
}

void aerialStep() {
    ShotPhysicsContext context(DRIVE, MILD);
    const auto vacuum = make_shared<Vacuum>(2);
    AerialPhase aerial(context, DRIVE, MILD, flat(5), vacuum, {}, 10);

    // The first step has no speed to go by, so its τ is 1e6. It moves by the acceleration that it is given.
    BallState state({0, 0, 20}, {0, 3, 0}, {2, 0, 0}, 4, {100, 0, 0});
    aerial.calculateStep(state, 1);
    CHECK(state.position == Vector3D{1, 3, 20} && state.acceleration == UP * -10 && state.currentTime == 5);
    NEAR(state.spinVector[0], 99.9999, 2e-5);
    CHECK(!aerial.isPhaseComplete(state));

    aerial.calculateStep(state, 2);
    CHECK(state.position == Vector3D{5, 9, 0} && aerial.getTau() == 2 && aerial.isPhaseComplete(state));
    NEAR(state.spinVector[0], 99.9999 * std::exp(-1), 1e-4);

    const float spin = state.spinVector[0];
    vacuum->tau = INF;
    aerial.calculateStep(state, 1);
    CHECK(state.spinVector[0] == spin && aerial.getTau() > 1e38f);
    vacuum->tau = 0;
    aerial.calculateStep(state, 1);
    NEAR(state.spinVector[0], 0, 1e-30);

    const BallState before = state;
    vacuum->tau = NOT_A_NUMBER;
    THROWS(std::runtime_error, "computeSpinDecayTau", aerial.calculateStep(state, 1));
    CHECK(same(state, before));
    state.position[2] = NOT_A_NUMBER;
    CHECK(!aerial.isPhaseComplete(state));
}

void bounceStep() {
    // Level ground that claims to be a wall, and a ball far under it.
    struct Wall : FlatTerrain {
        using FlatTerrain::FlatTerrain;
        Vector3D getNormal(float, float) const override { return {0, -1, 0}; }
    };
    ShotPhysicsContext context(DRIVE, MILD);
    BouncePhase bounce(context, DRIVE, MILD, make_shared<Wall>(GROUND), make_shared<Vacuum>(2),
                       make_shared<FixedBounce>(0.5f, 0.25f), {}, 8);
    BallState state({0, 0, -50}, {8, 12, 0}, {}, 0, UP);
    bounce.calculateStep(state, 0.5f);
    CHECK(same(state, {{1, -3, 0}, {2, -6, -4}, {0, 0, -8}, 0.5f, UP}));
    CHECK(!bounce.isPhaseComplete(state));
    state.velocity[1] = -0.9f;
    CHECK(bounce.isPhaseComplete(state));

    CHECK(GroundPhysics::shouldTransitionToRoll({50, 0, 0.99f}, UP, 0.1f));
    CHECK(!GroundPhysics::shouldTransitionToRoll({0, 0, -1}, UP, 0));
    CHECK(!GroundPhysics::shouldTransitionToRoll({}, UP, 0.11f));
}

void rollStep() {
    RollPhase roll(flat(2));
    BallState state({0, 0, 30}, {0, 10, 5}, UP, 0, {7, 0, 0});
    CHECK(!roll.isPhaseComplete(BallState()));
    roll.calculateStep(state, 1);
    NEAR(state.position, {0, 10 - 0.2f * G, 2}, 1e-5);
    NEAR(state.velocity, {0, 10 - 0.2f * G, 0}, 1e-5);
    NEAR(state.spinVector, {5, 0, 0}, 1e-5);
    CHECK(state.acceleration == UP && state.currentTime == 1 && !roll.isPhaseComplete(state));
    roll.calculateStep(state, 1);
    CHECK(state.velocity == Vector3D{} && roll.isPhaseComplete(state));
    state.velocity = {0, 20, 0};
    CHECK(roll.isPhaseComplete(state));
    roll.calculateStep(state, 1);
    CHECK(!roll.isPhaseComplete(state));

    const auto model = make_shared<Restless>();
    const auto terrain = flat();
    RollPhase(terrain, model, {1, 6}).calculateStep(state, 0.25f);
    CHECK(model->last.terrain == terrain.get() && model->last.dt == 0.25f && model->last.surfaceNormal == UP);
    NEAR(model->last.ballRadius, 0.07957747, 1e-8);
}

// A run that overflows keeps what single steps reach while they stay finite.
void stepsBeforeAnOverflow(uint32_t kind, GolfBallState start, float dt) {
    const auto isFinite = [](const GolfBallState &s) {
        const auto parts = std::bit_cast<std::array<float, 13>>(s);
        return std::all_of(parts.begin(), parts.end(), [](float part) { return std::isfinite(part); });
    };
    const GolfAtmosphericData weather = golf_atmosphere_default();
    const GolfBallProperties ball{1.62f, 5.277f};
    const golf::detail::Models models{flat(), nullptr, nullptr, nullptr, std::make_shared<DefaultIntegrator>()};
    golf::detail::Bridge bridge(models);
    for (const GolfIntegrator *integrator : {static_cast<const GolfIntegrator *>(nullptr), &bridge.integrator}) {
        GolfPhaseSetup setup{};
        setup.physics = GOLF_PHYSICS_LIBGOLF_4_6, setup.gravity = G, setup.integrator = integrator;
        setup.dragScale = setup.liftScale = setup.spinDecayScale = 1;
        golf_compute_air(&weather, &ball, &setup.air);

        const GolfPhase fresh{kind, 0, 0, 100, 0, 0};
        GolfPhase phase = fresh;
        std::vector<GolfBallState> finite;
        for (GolfBallState state = start; isFinite(state) && finite.size() < 50;) {
            finite.push_back(state);
            if (golf_phase_step(&setup, &phase, &state, dt) != GOLF_OK) break;
        }
        CHECK(finite.size() > 2 && finite.size() < 50);

        for (const bool records : {false, true}) {
            GolfBallState state = start, trajectory[50];
            phase = fresh;
            CHECK(GOLF_ERROR_INVALID == (records ? golf_phase_record(&setup, &phase, &state, dt, 50, trajectory)
                                                 : golf_phase_run(&setup, &phase, &state, dt, 50)));
            CHECK(phase.kind == kind && phase.steps == finite.size() - 1);
            CHECK(!std::memcmp(&state, &finite.back(), sizeof state));
            CHECK(!records || !std::memcmp(trajectory, finite.data(), (finite.size() - 1) * sizeof state));
        }
    }
}

}  // namespace

int main() {
    nullTerrain();
    wholeShot();
    aerialGetters();
    aerialStep();
    bounceStep();
    rollStep();
    // Steps this long make the drag swing ever wider.
    stepsBeforeAnOverflow(GOLF_PHASE_AERIAL, {{0, 0, 1e36f}, {0, 900, 0}, {}, 0, {}}, 10);
    stepsBeforeAnOverflow(GOLF_PHASE_BOUNCE, {{0, 0, 1e36f}, {0, 900, 0}, {}, 0, {}}, 10);
    stepsBeforeAnOverflow(GOLF_PHASE_ROLL, {{}, {0, 1e18f, 0}, {}, 0, {}}, 5e19f);
    return finish();
}
